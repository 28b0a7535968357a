"""Excel workbooks, to their sheets. calamine reads the values of both xlsx and xls."""

import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from reportgen.data import limits
from reportgen.data.column import spell_cell
from reportgen.data.readers.sheet import Looks, Sheet, grid_of_sheet
from reportgen.data.readers.xlsx import Xlsx
from reportgen.data.table import Grid
from reportgen.errors import refuse

_DAMAGE = (
    *(CalamineError, BadZipFile, zlib.error, struct.error),
    *(EOFError, LookupError, SyntaxError, ValueError, RuntimeError, AssertionError),
)
# Neither a panic in calamine, which is a BaseException, nor xlrd's errors are worth an import.
_DAMAGE_BY_NAME = ("PanicException", "XLRDError", "CompDocError")


@contextmanager
def open_workbook(path: Path, *, zipped: bool) -> Iterator[list[Sheet]]:
    with ExitStack() as stack:
        with _explaining_damage():
            inspect: Callable[[Any], Looks]
            if zipped:
                inspect = Xlsx(stack.enter_context(ZipFile(path))).inspect
            else:
                from reportgen.data.readers.xls import Xls

                inspect = Xls(path.read_bytes()).inspect
            # Given a stream, calamine goes by the content and not by the extension, but copies all of it.
            source = path if zipped and path.suffix == ".xlsx" else stack.enter_context(path.open("rb"))
            book = stack.enter_context(CalamineWorkbook.from_object(source))
        worksheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = []
        for position, sheet in enumerate(worksheets):
            key: Any = sheet.name if zipped else position
            read = partial(_read_sheet, book, sheet.name, partial(inspect, key))
            sheets.append(Sheet(sheet.name, sheet.visible != SheetVisibleEnum.Visible, read))
        yield sheets


@contextmanager
def _explaining_damage() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if not isinstance(error, _DAMAGE) and type(error).__name__ not in _DAMAGE_BY_NAME:
            raise
        raise refuse(
            "无法作为 Excel 工作簿读取：文件不完整、已损坏，或不是 xlsx、xls 格式",
            "重新下载或复制一份；若是压缩包，先解压；若 Excel 或 WPS 能打开，另存为 xlsx。",
        ) from None


def _read_sheet(book: CalamineWorkbook, name: str, inspect: Callable[[], Looks]) -> Grid | None:
    with _explaining_damage():
        looks = inspect()
        sheet = book.get_sheet_by_name(name, load_merged_cells=looks.may_be_merged)  # which reads it twice
        if sheet.start is None or sheet.end is None:
            return None
        height = sheet.end[0] + 1
        limits.check_grid(height, sheet.end[1] + 1, limits.OBJECT_CELLS)
        looks.merged = sheet.merged_cell_ranges if looks.may_be_merged else []
        # The rows begin at the top of the sheet, but at its first column that is in use.
        margin: list[Any] = [None] * sheet.start[1]
        rows = sheet.iter_rows(preserve_errors=True)
        return grid_of_sheet((margin + row for row in rows) if margin else rows, looks, _spell, height)


def _spell(cell: object) -> str:
    return spell_cell(cell.value if type(cell) is CellError else cell)
