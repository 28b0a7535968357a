"""A spec that is run on another data file than its own."""

import filecmp
import re
from dataclasses import replace
from pathlib import Path

from reportgen.data.file_names import as_stored, legible
from reportgen.data.finding.cases import row_numbers_in
from reportgen.errors import refuse
from reportgen.spec.load import LoadedSpec


def with_data_file(loaded: LoadedSpec, file: Path) -> LoadedSpec:
    """`file` is relative to the working folder. The spec's other keys under `data` apply to it."""
    file = as_stored(file.expanduser().absolute())
    if not file.exists():
        hint = "代替配置中数据的文件，相对路径从当前文件夹算起。"
        raise refuse("找不到这个数据文件。", hint, place=legible(str(file)))
    data = loaded.spec.data
    own = as_stored(loaded.resolve(data.file))
    if data.file and not (own.is_file() and filecmp.cmp(own, file, shallow=False)):
        _refuse_row_numbers(loaded, legible(file.name))
    spec = loaded.spec.model_copy(update={"data": data.model_copy(update={"file": str(file)})})
    return replace(loaded, spec=spec, files=(*loaded.files, own) if data.file else loaded.files)


def _refuse_row_numbers(loaded: LoadedSpec, name: str) -> None:
    """Counted in one file, they would drop other cases from the next."""
    data = loaded.spec.data
    remedies = {
        "skip": row_numbers_in(data.skip) and "请改写这些行的名称，或改用 filter",
        "keep": row_numbers_in(data.keep) and "请改写这些行的名称",
        "range": re.search(r"\d\s*$", data.range or "") and "请去掉末行的行号，如 A3:F",
    }
    for key, remedy in remedies.items():
        if remedy:
            raise refuse(
                f"{key} 中的行号是按“{data.file}”数的，在“{name}”中可能是别的行。",
                f"{remedy}；若每个文件的行号都相同，删去 data 下的 file。",
                place=loaded.place(("data", key)),
            )
