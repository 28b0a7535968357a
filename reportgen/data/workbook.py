"""Excel workbooks, to the table of one sheet."""

import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from reportgen.data import limits
from reportgen.data.column import column_of_objects
from reportgen.data.layout import cut_table
from reportgen.data.spelling import UNCALCULATED
from reportgen.data.table import Grid, Table
from reportgen.data.text import count_mentions, fold
from reportgen.data.xlsx import SheetFacts, check_unpacked_size, inspect_sheet
from reportgen.errors import InputError, refuse, suggest

_DAMAGE = (CalamineError, BadZipFile, zlib.error, EOFError, KeyError, SyntaxError, ValueError, RuntimeError)


def read_workbook(
    path: Path, sheet: str | None, header_row: int | None, mentioned: str, *, zipped: bool
) -> Table:
    with _explaining_damage(), ExitStack() as stack:
        archive = stack.enter_context(ZipFile(path)) if zipped else None
        if archive:
            check_unpacked_size(archive)
            archive.getinfo("xl/workbook.xml")  # any other kind of zip file stops here
        # From a stream, calamine goes by the content and not by the extension.
        book = CalamineWorkbook.from_filelike(stack.enter_context(path.open("rb")))
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        chosen = None if sheet is None else _find_sheet(sheet, [each.name for each in sheets])
        outcomes: dict[str, Table | InputError] = {}
        for name in (each.name for each in sheets):
            if chosen not in (None, name) and outcomes.keys() - {chosen}:
                continue  # one other sheet is enough to know that there was a choice
            try:
                if grid := _read_sheet(book, archive, name):
                    outcomes[name] = cut_table(grid, header_row, mentioned)
            except InputError as error:
                outcomes[name] = error
    if not outcomes or (chosen and chosen not in outcomes):
        raise refuse(
            f"工作表“{chosen}”是空的" if chosen else "工作簿中没有数据", "请检查是否选对了文件和工作表。"
        )
    hidden = {each.name for each in sheets if each.visible != SheetVisibleEnum.Visible}
    chosen = chosen or _choose_sheet(outcomes, hidden, mentioned)
    outcome = outcomes[chosen]
    if isinstance(outcome, InputError):
        raise InputError(*(replace(each, place=f"工作表“{chosen}”{each.place}") for each in outcome.problems))
    return replace(outcome, sheet=chosen if len(outcomes) > 1 else None)


@contextmanager
def _explaining_damage() -> Iterator[None]:
    try:
        yield
    except PasswordError:
        raise refuse("工作簿设有打开密码", "用 Excel 或 WPS 打开，另存一份不带密码的文件。") from None
    except BaseException as error:
        # A panic in calamine is a BaseException of a class that cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise refuse(
            "无法作为 Excel 工作簿读取：文件不完整、已损坏，或不是 xlsx、xls 格式",
            "重新下载或复制一份；若是压缩包，先解压；若 Excel 或 WPS 能打开，另存为 xlsx。",
        ) from None


def _find_sheet(wanted: str, names: list[str]) -> str:
    if wanted in names:
        return wanted
    alike = [name for name in names if fold(name).casefold() == fold(wanted).casefold()]
    if len(alike) != 1:
        raise refuse(f"工作簿中没有名为“{wanted}”的工作表", suggest(wanted, names), quote=wanted)
    return alike[0]


def _choose_sheet(outcomes: dict[str, Table | InputError], hidden: set[str], mentioned: str) -> str:
    def fit(name: str) -> tuple[int, bool, bool]:
        table = outcomes[name]
        if isinstance(table, InputError):
            return 0, False, False
        return count_mentions(list(table.names), mentioned), len(table.names) > 1, name not in hidden

    best = max(map(fit, outcomes))
    fitting = [name for name in outcomes if fit(name) == best]
    if len(fitting) > 1 and any(best):
        raise refuse(
            f"有{len(fitting)}个工作表都可能是要分析的数据：{'、'.join(fitting[:20])}",
            f"写明用哪一个，如在 data 下写 sheet: {fitting[0]}。",
        )
    return fitting[0]


def _read_sheet(book: CalamineWorkbook, archive: ZipFile | None, name: str) -> Grid | None:
    facts = inspect_sheet(archive, name) if archive else SheetFacts()
    sheet = book.get_sheet_by_name(name, load_merged_cells=True)
    if sheet.end is None:
        return None
    height, width = sheet.end[0] + 1, sheet.end[1] + 1
    limits.check_shape(height, width, limits.OBJECT_CELLS)
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for row, column in facts.percent:
        if row < height and column < width and type(value := rows[row][column]) in (int, float):
            # In decimal, 0.07 is 7% and not 7.000000000000001%.
            rows[row][column] = f"{Decimal(repr(value)).scaleb(2):f}%"
    for row, column in facts.uncalculated:
        if row < height and column < width:
            rows[row][column] = UNCALCULATED
    # A cell merged downwards holds for each of its rows. One that is merged across is a title or a note.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        if left == right < width:
            for row in range(top + 1, min(bottom + 1, height)):
                rows[row][left] = rows[top][left]
    columns = [
        column_of_objects([cell.value if type(cell) is CellError else cell for cell in cells])
        for cells in zip(*rows, strict=True)
    ]
    return Grid(columns, np.arange(1, height + 1)) if any(each.filled().any() for each in columns) else None
