"""What a column leaves open, put to the user. Each check raises unless the spec has the answer."""

from collections import defaultdict

import numpy as np

from reportgen.arrays import Floats
from reportgen.data import limits
from reportgen.data.levels import Found
from reportgen.data.source import ColumnError, Source, yaml_list
from reportgen.data.spelling import DATE, LIKELY_GAPS, Reading, spell_number
from reportgen.data.text import shorten

IS_DATE = "是日期或时间"
IS_IDENTIFIER = "几乎每行的取值都不同"
TOO_MANY_LEVELS = "类别太多"


class MissingCodeError(ColumnError):
    """Values that may or may not mean missing."""

    codes: tuple[str, ...] = ()


def _ask_about_codes(source: Source, codes: list[str], row: int, why: str) -> MissingCodeError:
    fault = source.fault(
        "",
        f"的“{'”“'.join(codes)}”{why}",
        f"若表示缺失，{source.setting(f'missing: {yaml_list(codes)}')}；若是真实的取值，写 missing: []。",
        row=row,
    )
    error = MissingCodeError(*fault.problems)
    error.codes = tuple(codes)
    return error


def ask_about_extremes(source: Source, values: Floats, suspects: list[float]) -> None:
    if suspects:
        cells = np.isin(values, suspects)
        low, high = (spell_number(extreme(values[~cells])) for extreme in (np.nanmin, np.nanmax))
        why = f"（共{cells.sum()}个）像是缺失值代码：其余的值都在{low}到{high}之间"
        raise _ask_about_codes(source, list(map(spell_number, suspects)), int(cells.argmax()), why)


def ask_about_gap_words(source: Source, found: Found) -> None:
    if gaps := [at for at, code in enumerate(found.codes) if code.casefold() in LIKELY_GAPS]:
        row = int(np.isin(found.index, gaps).argmax())
        raise _ask_about_codes(
            source, [found.codes[at] for at in gaps], row, "可能表示缺失，也可能是一个类别"
        )


def ask_about_dates(source: Source) -> None:
    words = source.column.words[:200]
    if 2 * sum(bool(DATE.fullmatch(word)) for word in words) > len(words):
        raise source.fault(
            IS_DATE,
            "是日期或时间，不能直接用于分析",
            f"先在数据中换算成数值（如天数、年份）；"
            f"若每个日期代表一组，{source.setting('type: categorical')}。",
        )


def ask_about_units(source: Source, readings: list[Reading | None]) -> None:
    """A few values like 10mg are groups. Many may be measurements."""
    if len(readings) > 5 and 2 * sum(each is not None for each in readings) > len(readings):
        row = int(source.column.word_rows[0])
        raise source.fault(
            "数字后带有单位",
            f"的数字后带有单位，如“{source.cell(row)}”",
            f"若是定量变量，{source.setting('type: numeric')}；若是分组，写 type: categorical。",
            row=row,
        )


def ask_about_case(source: Source, found: Found) -> None:
    spellings = defaultdict(list)
    for at, code in enumerate(found.codes):
        spellings[code.casefold()].append(at)
    if alike := next((group for group in spellings.values() if len(group) > 1), None):
        rarest = min(alike, key=lambda at: len(found.rows_of(at)))
        commonest = [max(group, key=lambda at: len(found.rows_of(at))) for group in spellings.values()]
        merged, apart = (
            [shorten(found.codes[at]) for at in each] for each in (commonest, range(len(found.codes)))
        )
        raise source.fault(
            "有些取值只有大小写不同",
            f"的“{'”“'.join(shorten(found.codes[at]) for at in alike)}”只有大小写不同",
            f"若是同一类，{source.setting(f'levels: {yaml_list(merged)}')}；"
            f"若是不同的类（如基因型），写 levels: {yaml_list(apart)}。",
            row=int(found.rows_of(rarest)[0]),
        )


def check_level_count(source: Source, found: Found) -> None:
    levels, cells = len(found.codes), int((found.index >= 0).sum())
    # Pairs make half as many levels as rows, and are a real design.
    crowded = levels == cells >= 5 or (source.declared.type is None and levels > max(20, 0.8 * cells))
    if crowded and not source.declared.levels and not source.column.value_labels:
        raise source.fault(
            IS_IDENTIFIER,
            f"的{cells}个值中有{levels}种不同的取值，像是编号、名称或自由填写的文字，不能作为分类变量",
            "把它从分析中去掉，或先归并成少数几类。",
        )
    if levels > limits.LEVELS:
        raise source.fault(
            TOO_MANY_LEVELS,
            f"有{levels}个类别，超过了分类变量{limits.LEVELS}个水平的上限",
            "先归并成较少的类别；若只是同一组内的观测不独立，可把它用作 cluster。",
        )
