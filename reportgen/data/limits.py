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


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise refuse(f"{what}超过了{limit // MEGABYTE} MB 的上限", "只保留要分析的行和列，另存为 CSV 文件。")
