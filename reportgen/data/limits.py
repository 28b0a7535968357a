"""How much data we take. docs/data-files.md states the same figures."""

from reportgen.errors import refuse

MEGABYTE = 1 << 20
FILE_BYTES = 1024 * MEGABYTE
WORKBOOK_BYTES = 500 * MEGABYTE  # unpacked
MARKUP_BYTES = 100 * MEGABYTE  # its tree takes some twenty times as much
LINE_BYTES = 4 * MEGABYTE
ROWS = 5_000_000
COLUMNS = 20_000
CELLS = 120_000_000
OBJECT_CELLS = 20_000_000  # for the readers that make a Python object of each cell
DISTINCT_TEXTS = 10_000_000
LEVELS = 200
_OTHER_LINES = 200  # titles, headers and notes


def check_shape(rows: int, columns: int, cells: int = CELLS) -> None:
    for count, limit, what in (
        (rows, ROWS, "行"),
        (columns, COLUMNS, "列"),
        (rows * columns, cells, "个单元格"),
    ):
        if count > limit:
            raise refuse(
                f"数据至少有{count}{what}，超过了{limit}{what}的上限",
                "只保留要分析的行和列，另存为 CSV 文件；表格以外很远处的零星内容也要删去。",
            )


def check_grid(lines: int, columns: int, cells: int = CELLS) -> None:
    """Before it is known which lines are cases."""
    check_shape(max(lines - _OTHER_LINES, 0), columns, cells)


def check_texts(distinct: int) -> None:
    if distinct > DISTINCT_TEXTS:
        raise refuse(
            f"文件中互不相同的文字单元格超过了{DISTINCT_TEXTS}个的上限",
            "删去不用的文字列；数字不要带单位或百分号，小数点用“.”。",
        )


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise refuse(f"{what}超过了{limit // MEGABYTE} MB 的上限", "只保留要分析的行和列，另存为 CSV 文件。")
