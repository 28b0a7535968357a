"""A column's cells as numbers."""

from collections import Counter

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.data.columns.source import Source
from reportgen.data.columns.strays import not_numbers, stray_answers
from reportgen.data.spelling import CENSORED, NUMERIC_GAPS, Mark, Reading, read_number


def read_words(source: Source) -> dict[str, Reading | None]:
    column, is_declared = source.column, source.declared.type == "numeric" and not source.declared.levels
    readings = {word: read_number(word, any_unit=is_declared) for word in column.words}
    signs = {reading.mark_of_sign for reading in readings.values() if reading}
    # (1), (2), (3) and nothing else are codes.
    if signs == {"loss"} and not is_declared and not column.unworded().any():
        return dict.fromkeys(readings)
    return readings


def is_mostly_numeric(source: Source, readings: dict[str, Reading | None]) -> bool:
    column = source.column
    numbers = int(column.unworded().sum())
    censored = others = 0
    for word, count in zip(column.words, column.word_counts(), strict=True):
        reading = readings[word]
        if reading and reading.bare:
            numbers += count
        elif reading or CENSORED.fullmatch(word):
            censored += count
        elif word.casefold() not in NUMERIC_GAPS:
            others += count
    if not numbers or numbers + censored >= others:
        return numbers > 0
    # Many different numbers beside one word, such as 未检出, however often that word comes.
    words = sum(reading is None for reading in readings.values())
    distinct = len(np.unique(column.numbers[column.unworded()])) + len(readings) - words
    return distinct > max(words, 2)


def read_numbers(source: Source, readings: dict[str, Reading | None]) -> tuple[Floats, str]:
    """The values, and the unit that the cells carry. Every word must be a number."""
    column = source.column
    found = [reading for word in column.words if (reading := readings[word])]
    if len(found) < len(column.words):
        raise not_numbers(source, [at for at, word in enumerate(column.words) if not readings[word]])
    unit = _common_unit(source, found)
    mark = _decimal_mark(source, found)
    parsed = np.array([reading.with_point if mark == "." else reading.with_comma for reading in found])[
        column.word_ids
    ]
    if np.array_equal(parsed, column.numbers[column.word_rows]):
        return column.numbers, unit
    values = column.numbers.copy()
    values[column.word_rows] = parsed
    _check_arrows(source, found, values)
    return values, unit


def _check_arrows(source: Source, readings: list[Reading], values: Floats) -> None:
    """A laboratory's ↓ marks a low value. On values that are not low it may be a minus sign."""
    flagged = [at for at, reading in enumerate(readings) if reading.mark_of_sign == "down"]
    if not flagged:
        return
    rows = source.column.rows_of(flagged)
    others = np.delete(values, rows)
    others = others[~np.isnan(others)]
    if not len(others) or np.median(values[rows]) >= np.quantile(others, 0.25):
        raise source.fault(
            "分不清箭头的含义",
            f"的“{source.cell(rows[0])}”并不比其余的值低，箭头可能表示减少{source.elsewhere(rows)}",
            "若表示减少，请在数据中改写成负数；若只是标记，请删去箭头。",
            row=int(rows[0]),
        )


def _common_unit(source: Source, readings: list[Reading]) -> str:
    column = source.column
    if not any(reading.unit for reading in readings):
        return ""
    # Zero is zero in any unit.
    bare = np.flatnonzero(column.unworded() & (column.numbers != 0))
    units = Counter({"": len(bare)})
    for reading, count in zip(readings, column.word_counts(), strict=True):
        units[reading.unit] += count if reading.unit or reading.with_point != 0 else 0
    unit = units.most_common(1)[0][0]
    odd = [
        at
        for at, reading in enumerate(readings)
        if reading.unit != unit and (reading.unit or reading.with_point != 0)
    ]
    rows = np.union1d(column.rows_of(odd), bare if unit else bare[:0])
    if not len(rows):
        return unit
    raise source.fault(
        "各单元格的单位不一致",
        f"的“{source.cell(rows[0])}”与其余单元格写法不同："
        f"其余{f'带有“{unit}”' if unit else '是不带单位的数字'}" + source.elsewhere(rows),
        "把整列改成同一种写法。",
        *(stray_answers(source, odd) if odd and not (unit and len(bare)) else ()),
        source.as_categorical(),
        row=int(rows[0]),
    )


def _check_decimal_commas(source: Source, rows: Integers) -> None:
    """1,3 may also be two ticks in a multiple-choice question."""
    marks = source.table.decimal_marks
    usual = marks[","] > 1 or 2 * len(rows) > source.column.filled().sum()
    if source.table.delimiter != ";" and (marks["."] or not usual or source.column.ungrouped):
        raise source.fault(
            "分不清逗号是不是小数点",
            f"的“{source.cell(rows[0])}”中的逗号不一定是小数点{source.elsewhere(rows)}",
            "若是小数，改用“.”。",
            source.as_categorical("若这一列是分类变量（如多选题）"),
            row=int(rows[0]),
        )


def _decimal_mark(source: Source, readings: list[Reading]) -> Mark:
    """The column's own cells decide whether 1,234 is a thousand or a one; failing that, the other columns."""
    column, table = source.column, source.table
    commas = [at for at, reading in enumerate(readings) if reading.mark == ","]
    points = [at for at, reading in enumerate(readings) if reading.mark == "."]
    doubtful = [at for at, reading in enumerate(readings) if reading.ambiguous]
    if not commas and (points or not doubtful):
        return "."
    fractions = np.flatnonzero(column.unworded() & (column.numbers % 1 > 0))
    if commas:
        pointed = np.union1d(column.rows_of(points), fractions)
        # One 1,5 among whole numbers and 1.234s is more likely a slip than the column's convention.
        dotted = column.rows_of([at for at in doubtful if "." in column.words[at]])
        if not len(pointed) and not any("." in column.words[at] for at in commas):
            pointed = dotted
        if not len(pointed):
            _check_decimal_commas(source, column.rows_of(commas))
            return ","
        odd, usual = sorted((column.rows_of(commas), pointed), key=len)
        raise source.fault(
            "小数点的写法不一致",
            f"的“{source.cell(odd[0])}”与第{table.row_numbers[usual[0]]}行的“{source.cell(usual[0])}”"
            "对逗号和句点的用法不一致",
            "把整列的小数点都写成“.”。",
            source.as_categorical(),
            row=int(odd[0]),
        )
    if column.ungrouped and (len(fractions) or np.any(np.abs(column.numbers) >= 1e6)):
        return "."
    dotted_only = not any("," in column.words[at] for at in doubtful)
    if dotted_only and (table.delimiter in (",", "") or len(fractions)) and not table.may_group_with_points:
        return "."
    marks = set(table.decimal_marks)
    if marks == {"."} or (dotted_only and not marks and table.delimiter != ";"):
        return "."
    if marks == {","} and table.delimiter == ";" and not any("." in column.words[at] for at in doubtful):
        return ","
    # 856 beside 1,234: with a decimal comma it would have three decimals too.
    hundreds = any(100 <= abs(reading.with_point) < 1000 for reading in readings) or np.any(
        (column.numbers >= 100) & ~(column.ungrouped & column.unworded() & (column.numbers >= 1000))
    )
    if not marks and table.delimiter != ";" and hundreds:
        return "."
    row = int(column.rows_of(doubtful)[0])
    reading = readings[column.word_ids[np.searchsorted(column.word_rows, row)]]
    raise source.fault(
        "分不清千位分隔符和小数点",
        f"的“{source.cell(row)}”可能是{reading.with_point:g}，也可能是{reading.with_comma:g}",
        "去掉千位分隔符，小数点写成“.”，另存为逗号分隔的 CSV 或 xlsx 文件。",
        row=row,
    )
