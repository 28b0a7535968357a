"""Any data file, to a table."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.data import limits
from reportgen.data.directions import Directions
from reportgen.data.file_names import as_stored, legible
from reportgen.data.finding.layout import cut_cases, cut_table
from reportgen.data.finding.sheets import cut_sheet
from reportgen.data.readers.delimited import read_delimited
from reportgen.data.readers.frame import read_frame
from reportgen.data.readers.packages import Package, read_package
from reportgen.data.table import Table
from reportgen.errors import InputError, Problem, refuse, suggest

if TYPE_CHECKING:
    from pandas import DataFrame

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"
_MARKUP = rb"\s*<(\?xml|!doctype|!--|html|table|meta|head|body|style|div|link|workbook)"
_PACKAGES: dict[Package, tuple[bytes, str]] = {
    "SPSS": (rb"\$FL[23]", ".sav"),
    "Stata": (rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01", ".dta"),
    "SAS": (rb"\x00{12}\xc2\xea\x81\x60", ".sas7bdat"),
}
_FOREIGN = {
    rb"(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*\"": "JSON 文件",
    rb"(\xef\xbb\xbf)?MIME-Version:": "单个文件网页（MHTML）",
    rb"%PDF-": "PDF 文件",
    rb"\x1f\x8b|Rar!|7z\xbc\xaf": "压缩文件",
    rb"\x89PNG|\xff\xd8\xff": "图片",
}
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".sav", ".dta", ".sas7bdat")

_last: ContextVar[list[tuple[object, Table]] | None] = ContextVar("last", default=None)


@contextmanager
def keeping_last_table() -> Iterator[None]:
    """For a process that builds again and again: the same bytes are not parsed twice in the same way."""
    token = _last.set([])
    try:
        yield
    finally:
        _last.reset(token)


def read_table(path: Path, **options: Any) -> Table:
    """`options` are the fields of `Directions`."""
    directions = Directions(**options)
    name = legible(path.name)
    try:
        path = as_stored(path)
        _check_file(path)
        with path.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
        table = _read_once(path, directions, digest)
    except InputError as error:
        raise InputError(*(_placed(problem, name, directions) for problem in error.problems)) from None
    except OSError as error:
        cause = (
            "没有读取权限，或文件正被其他程序占用"
            if isinstance(error, PermissionError)
            else "系统报告读取出错"
        )
        raise refuse(
            f"无法读取数据文件：{cause}", "关闭占用它的程序，检查路径和权限后重试。", place=name
        ) from None
    except MemoryError:
        raise refuse(
            "内存不足以读入这个文件", "只保留要分析的行和列，另存为 CSV 文件。", place=name
        ) from None
    return replace(table, file_name=name, sha256=digest)


def table_from_frame(frame: "DataFrame", **options: Any) -> Table:
    """It loses no row that `skip` does not name."""
    return cut_cases(read_frame(frame), Directions(**options, every_row=True))


def _read_once(path: Path, directions: Directions, digest: str) -> Table:
    last, key = _last.get(), (path, directions, digest)
    if last is None or directions.every_row:  # values to predict at would push out the data
        return _read(path, directions)
    if not last or last[0][0] != key:
        last.clear()  # first, so that two large tables are never held
        last.append((key, _read(path, directions)))
    return last[0][1]


def _placed(problem: Problem, name: str, directions: Directions) -> Problem:
    if directions.every_row and problem.answers:  # the keys under `data` are about another file
        problem = replace(problem, hint="把要用的表格另存为一个 xlsx 或“CSV UTF-8”文件。", answers=())
    if problem.quote and not problem.place:  # the spec gives it a place
        return problem
    return replace(problem, place=f"{name} {problem.place}".strip())


def _check_file(path: Path) -> None:
    if path.is_file():
        limits.check_size(path.stat().st_size, limits.FILE_BYTES, "文件的大小")
    elif path.exists():
        raise refuse("这是文件夹或设备，不是数据文件", "写出数据文件本身的路径，包括扩展名。")
    else:
        name = legible(path.name)
        nearby = sorted(
            legible(file.name) for file in path.parent.glob("*") if file.suffix.lower() in SUFFIXES
        )
        hint = suggest(name, nearby, listed="该文件夹中的数据文件有") if nearby else ""
        message = f"找不到数据文件“{legible(str(path))}”"
        raise refuse(message, hint + "相对路径从配置文件所在的文件夹算起。", quote=name)


def _read(path: Path, directions: Directions) -> Table:
    """The content decides the format: many systems export text or a web page under the name .xls."""
    with path.open("rb") as stream:
        start = stream.read(512)
    if start.startswith((_ZIP, _OLE)):
        from reportgen.data.readers.workbook import open_workbook

        with open_workbook(path, zipped=start.startswith(_ZIP)) as sheets:
            return cut_sheet(sheets, directions)
    # Less its byte-order mark and its zeros, UTF-16 begins as ASCII does.
    if re.match(_MARKUP, start.translate(None, b"\0\xef\xbb\xbf\xfe\xff"), re.IGNORECASE):
        from reportgen.data.readers.markup import read_markup

        return cut_sheet(read_markup(path, directions.encoding), directions)
    for pattern, kind in _FOREIGN.items():
        if re.match(pattern, start, re.IGNORECASE):
            raise refuse(
                f"这个文件的内容是{kind}，不能作为数据表读取", "把其中的表格另存为 xlsx 或 CSV 文件。"
            )
    if directions.sheet is not None:
        raise refuse("数据文件不是 Excel 工作簿，没有工作表", "删去 sheet。", quote="sheet")
    by_content = [name for name, (magic, _) in _PACKAGES.items() if re.match(magic, start)]
    by_name = [name for name, (_, suffix) in _PACKAGES.items() if path.suffix.lower() == suffix]
    if packages := by_content or by_name:
        for key in ("header_row", "range", "transpose"):
            if getattr(directions, key):
                raise refuse(f"{packages[0]} 数据文件自带变量名，不能用 {key}", f"删去 {key}。", quote=key)
        return cut_cases(read_package(path, packages[0], directions), directions)
    return cut_table(read_delimited(path, directions.encoding, directions.delimiter), directions)
