"""The data files of SPSS, Stata and SAS, to a table."""

import re
from codecs import getincrementaldecoder
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from reportgen.data import limits
from reportgen.data.column import Column, column_of_objects, spell_cell
from reportgen.data.delimited import check_encoding, guess_encoding
from reportgen.data.frame import table_from_frame
from reportgen.data.table import Table, table_of_cases
from reportgen.data.text import one_line
from reportgen.errors import InputError, refuse

Package = Literal["SPSS", "Stata", "SAS"]
_BYTES_AS_TEXT = "iso-8859-1"


def read_package(path: Path, package: Package, encoding: str | None) -> Table:
    codec = check_encoding(encoding) if encoding else None
    try:
        table = _read_sas(path, codec) if package == "SAS" else _read_labelled(path, package, codec)
    except (InputError, MemoryError, PermissionError):
        raise
    except Exception:  # the readers raise whatever a damaged file leads them to
        raise refuse(
            f"无法作为 {package} 数据文件读取：文件不完整、已损坏，或文字编码与文件所声明的不符",
            f"重新复制一份，或在 {package} 中另存；若是编码问题，在 data 下写明，如 encoding: gbk。",
        ) from None
    if not len(table.row_numbers):
        raise refuse("文件中没有数据", "请检查是否选对了文件。")
    return table


def _true_encoding(texts: list[object]) -> str | None:
    """Old Chinese files declare a Western encoding, or none. Western text has no long runs of high bytes."""
    sample = "\n".join(text for text in texts if isinstance(text, str)).encode(_BYTES_AS_TEXT)
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", sample)]
    return guess_encoding(sample) or "gb18030" if runs and 2 * runs.count(1) < len(runs) else None


def _read_labelled(path: Path, package: Package, codec: str | None) -> Table:
    import pyreadstat

    def read(encoding: str | None, **options: Any) -> Any:
        reader: Any = pyreadstat.read_sav if package == "SPSS" else pyreadstat.read_dta
        name = encoding and encoding.replace("_", "-")  # as iconv spells it
        with path.open("rb") as stream:
            return reader(stream, encoding=name, output_format="dict", user_missing=True, **options)

    _, meta = read(_BYTES_AS_TEXT, metadataonly=True)
    limits.check_shape(meta.number_rows or 0, meta.number_columns, limits.OBJECT_CELLS)
    if codec is None:
        cells, meta = read(_BYTES_AS_TEXT, row_limit=1000)
        groups = [*cells.values(), *(labels.values() for labels in meta.variable_value_labels.values())]
        codec = _true_encoding([*cells, *meta.column_labels, *(text for group in groups for text in group)])
    most = min(limits.ROWS, limits.OBJECT_CELLS // max(meta.number_columns, 1))
    cells, meta = read(codec, row_limit=most + 1)
    columns = [_labelled_column(values, name, meta) for name, values in cells.items()]
    table = table_of_cases(list(cells), columns)
    limits.check_shape(len(table.row_numbers), len(columns), limits.OBJECT_CELLS)
    return table


def _labelled_column(cells: list[Any], name: str, meta: Any) -> Column:
    # Stata's .a to .z arrive as bare letters.
    extended = {letter: f".{letter}" for letter in meta.missing_user_values.get(name, ())}
    missing = list(extended.values())
    for span in meta.missing_ranges.get(name, ()):
        low, high = span["lo"], span["hi"]
        missing += [
            spell_cell(cell) for cell in set(cells) if type(cell) is type(low) and low <= cell <= high
        ]
    labels = meta.variable_value_labels.get(name, {})
    return replace(
        column_of_objects([extended.get(cell, cell) for cell in cells] if extended else cells),
        label=one_line(meta.column_names_to_labels.get(name) or ""),
        value_labels=tuple(
            (spell_cell(code), one_line(labels[code]) or spell_cell(code))
            for code in sorted(labels, key=lambda code: (isinstance(code, str), code))
        ),
        missing=tuple(sorted(missing)),
    )


def _read_sas(path: Path, codec: str | None) -> Table:
    import pandas as pd

    # ReadStat rejects some sound files that pandas reads.
    with pd.read_sas(path, format="sas7bdat", encoding=_BYTES_AS_TEXT, iterator=True) as opened:
        reader: Any = opened
        limits.check_shape(reader.row_count, reader.column_count, limits.OBJECT_CELLS)
        frame = reader.read()
        if len(frame) != reader.row_count:
            raise EOFError
        labels = [column.label for column in reader.columns]
        declared = reader.inferred_encoding
    texts = [name for name in frame if frame[name].dtype.kind == "O"]
    sample = [*frame, *labels, *(cell for name in texts for cell in frame[name][:1000])]
    codec = codec or _true_encoding(sample) or (_BYTES_AS_TEXT if "unknown" in declared else declared)

    def decode(text: str) -> str:
        # SAS cuts text at a byte count, which may fall inside the last character.
        return getincrementaldecoder(codec)().decode(text.encode(_BYTES_AS_TEXT))

    for name in texts:
        frame[name] = frame[name].map(decode, na_action="ignore")
    table = table_from_frame(frame.rename(columns=decode))
    columns = zip(table.columns, labels, strict=True)
    return replace(
        table, columns=tuple(replace(each, label=one_line(decode(label))) for each, label in columns)
    )
