"""Any data file, to a table."""

import hashlib
import re
from dataclasses import replace
from pathlib import Path

from reportgen.data import limits
from reportgen.data.delimited import read_delimited
from reportgen.data.frame import table_from_frame
from reportgen.data.layout import cut_table
from reportgen.data.packages import Package, read_package
from reportgen.data.table import Table
from reportgen.errors import InputError, refuse, suggest

__all__ = ["read_table", "table_from_frame"]

_ZIP, _OLE = b"PK", b"\xd0\xcf\x11\xe0"
_PACKAGES: dict[Package, tuple[bytes, str]] = {
    "SPSS": (rb"\$FL[23]", ".sav"),
    "Stata": (rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01", ".dta"),
    "SAS": (rb"\x00{12}\xc2\xea\x81\x60", ".sas7bdat"),
}
_FOREIGN = {
    rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|meta|head|style)": "网页或 XML 文件",
    rb"(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*\"": "JSON 文件",
    rb"%PDF-": "PDF 文件",
    rb"\x1f\x8b|Rar!|7z\xbc\xaf": "压缩文件",
    rb"\x89PNG|\xff\xd8\xff": "图片",
}
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".sav", ".dta", ".sas7bdat")


def read_table(
    path: Path,
    *,
    sheet: str | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
    mentioned: str = "",
) -> Table:
    """`mentioned` is the spec's text that names variables. It helps to find the sheet and the header."""
    try:
        _check_file(path)
        table = _read(path, sheet, header_row, encoding, mentioned)
        with path.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
    except InputError as error:
        # A problem that quotes the spec gets its place from the spec.
        placed = (
            each
            if each.quote and not each.place
            else replace(each, place=f"{path.name} {each.place}".strip())
            for each in error.problems
        )
        raise InputError(*placed) from None
    except OSError as error:
        cause = (
            "没有读取权限，或文件正被其他程序占用"
            if isinstance(error, PermissionError)
            else "系统报告读取出错"
        )
        raise refuse(
            f"无法读取数据文件：{cause}", "关闭占用它的程序，检查路径和权限后重试。", place=path.name
        ) from None
    except MemoryError:
        raise refuse(
            "内存不足以读入这个文件", "只保留要分析的行和列，另存为 CSV 文件。", place=path.name
        ) from None
    return replace(table, file_name=path.name, sha256=digest)


def _check_file(path: Path) -> None:
    if path.is_file():
        limits.check_size(path.stat().st_size, limits.FILE_BYTES, "文件的大小")
    elif path.exists():
        raise refuse("这是文件夹或设备，不是数据文件", "写出数据文件本身的路径，包括扩展名。")
    else:
        nearby = sorted(each.name for each in path.parent.glob("*") if each.suffix.lower() in _SUFFIXES)
        hint = suggest(path.name, nearby, listed="该文件夹中的数据文件有") if nearby else ""
        raise refuse(
            f"找不到数据文件“{path}”", hint + "相对路径从配置文件所在的文件夹算起。", quote=path.name
        )


def _read(
    path: Path, sheet: str | None, header_row: int | None, encoding: str | None, mentioned: str
) -> Table:
    """The content decides the format: many systems export text under the name .xls."""
    with path.open("rb") as stream:
        start = stream.read(512)
    if start.startswith((_ZIP + b"\x03\x04", _OLE)):
        from reportgen.data.workbook import read_workbook

        return read_workbook(path, sheet, header_row, mentioned, zipped=start.startswith(_ZIP))
    for pattern, kind in _FOREIGN.items():
        if re.match(pattern, start, re.IGNORECASE):
            raise refuse(
                f"这个文件的内容是{kind}，不能作为数据表读取", "把其中的表格另存为 xlsx 或 CSV 文件。"
            )
    if sheet is not None:
        raise refuse(f"“{path.name}”不是 Excel 工作簿，没有工作表", "删去 sheet。", quote="sheet")
    by_content = [name for name, (magic, _) in _PACKAGES.items() if re.match(magic, start)]
    by_name = [name for name, (_, suffix) in _PACKAGES.items() if path.suffix.lower() == suffix]
    if packages := by_content or by_name:
        if header_row is not None:
            raise refuse(
                f"{packages[0]} 数据文件自带变量名，不需要指定行号", "删去 header_row。", quote="header_row"
            )
        return read_package(path, packages[0], encoding)
    return cut_table(read_delimited(path, encoding), header_row, mentioned)
