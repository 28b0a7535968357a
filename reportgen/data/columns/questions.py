"""What a column leaves open, put to the user. Each check raises unless the spec has the answer."""

import re
from collections import defaultdict

import numpy as np

from reportgen.arrays import Floats
from reportgen.data import limits
from reportgen.data.columns.codes import suspect_codes
from reportgen.data.columns.labels import is_mostly_labelled, names_both_ends, outlying_labelled, unlabelled
from reportgen.data.columns.levels import Found, loosely
from reportgen.data.columns.missing import doubtful_skips, vouched_for
from reportgen.data.columns.source import Source
from reportgen.data.spelling import DASHES, LIKELY_GAPS, is_unit, read_number, spell_number
from reportgen.data.text import one_line, shorten
from reportgen.flow import flow

IS_DATE = "是日期或时间"
IS_IDENTIFIER = "几乎每行的取值都不同"
TOO_MANY_LEVELS = "类别太多"
MAY_BE_MISSING = "有可能表示缺失的值"

_AMOUNT = re.compile("元|额|费|款|补[贴助]|收[入益]|支出|利润|资产|负债|投[入资]|成本|税|产量")


def ask_about_dashes(source: Source) -> None:
    """Accounts and yearbooks write zero as a dash. A column that writes 0 as 0 does not."""
    column = source.column
    dashes = [at for at, word in enumerate(column.words) if word in DASHES]
    if not dashes or source.declared.levels or column.value_labels:
        return
    readings = filter(None, map(read_number, column.words))
    if 0 in column.numbers or any(reading.with_point == 0 for reading in readings):
        return
    words, rows = [column.words[at] for at in dashes], column.rows_of(dashes)
    answers = [source.as_missing(words), source.as_zero(words)]
    if _AMOUNT.search(source.name + column.label + column.unit):
        answers.reverse()
    message = f"的“{'”“'.join(words)}”（共{len(rows)}个）可能表示0，也可能表示缺失"
    raise source.fault(MAY_BE_MISSING, message, "", *answers, row=int(rows[0]))


def ask_about_codes(source: Source, values: Floats) -> None:
    """Numbers that may stand for a missing value."""
    real = vouched_for(source)

    def open_codes(codes: list[str]) -> tuple[list[str], int, int]:
        codes = [code for code in codes if code not in real]
        cells = np.isin(values, list(map(float, codes)))
        return codes, int(cells.sum()), int(cells.argmax())

    if skips := doubtful_skips(source):
        codes, count, row = open_codes(skips)
        if codes:
            message = f"的“{'”“'.join(codes)}”（共{count}个）可能是回答，也可能是问卷星表示未作答的代码"
            answers = source.as_valid(codes), source.as_missing(codes)
            raise source.fault(MAY_BE_MISSING, message, "", *answers, row=row)
    suspects = list(map(spell_number, suspect_codes(values)))
    if source.declared.type == "numeric" or not is_mostly_labelled(source, values):
        suspects += [code for code in outlying_labelled(source, values) if code not in suspects]
    if set(suspects) - real:
        codes, count, row = open_codes(suspects)
        rest = values[~np.isin(values, list(map(float, codes)))]
        labels = dict(source.column.value_labels)
        shown = "”“".join(f"{code}={shorten(labels[code])}" if code in labels else code for code in codes)
        message = (
            f"的“{shown}”（共{count}个）像是缺失值代码："
            f"其余的值都在{spell_number(np.nanmin(rest))}到{spell_number(np.nanmax(rest))}之间"
        )
        answers = source.as_missing(codes), source.as_valid(codes)
        raise source.fault(MAY_BE_MISSING, message, "", *answers, row=row)


def ask_about_partial_labels(source: Source, values: Floats) -> None:
    if is_mostly_labelled(source, values):
        bare = unlabelled(source, values)
        answers = [source.as_categorical(), source.as_numeric()]
        if names_both_ends(source, values) and len(bare) > 1:
            answers.reverse()
        shown = "、".join(map(spell_number, bare[:8].tolist())) + "等" * (len(bare) > 8)
        raise source.fault(
            "只有部分取值有标签",
            f"的多数取值有值标签，{shown}却没有，看不出它是分类变量还是定量变量",
            "",
            *answers,
            row=int(np.isin(values, bare).argmax()),
        )


def ask_about_twins(source: Source, twins: list[str]) -> None:
    if twins:
        raise source.fault(
            "有数值相同而写法不同的代码",
            f"的“{'”“'.join(map(shorten, twins))}”数值相同而写法不同，像是不同的代码",
            "",
            source.as_categorical(),
            source.as_numeric(),
        )


def ask_about_gap_words(source: Source, found: Found) -> None:
    real = vouched_for(source)
    if gaps := [
        at for at, code in enumerate(found.codes) if code.casefold() in LIKELY_GAPS and code not in real
    ]:
        words = [found.codes[at] for at in gaps]
        answers = [source.as_missing(words), source.as_valid(words)]
        if DASHES.issuperset(words) and any("+" in code for code in found.codes):  # −, +, ++
            answers.reverse()
        message = f"的“{'”“'.join(words)}”可能表示缺失，也可能是一个类别"
        raise source.fault(
            MAY_BE_MISSING, message, "", *answers, row=int(np.isin(found.index, gaps).argmax())
        )


def ask_about_dates(source: Source) -> None:
    if source.column.holds_dates():
        raise source.fault(
            IS_DATE,
            "是日期或时间，不能直接用于分析",
            "两个日期相隔的天数可写成 days(起始日期, 终止日期)；否则请先在数据中换算成数值。",
            source.as_categorical("若每个日期代表一组"),
        )


def ask_about_units(source: Source) -> None:
    """A few values like 10mg are groups. Many may be measurements."""
    words = source.column.words
    readings = (read_number(word, any_unit=True) for word in words[:200])
    units = [reading.unit for reading in readings if reading and reading.unit]
    if len(words) <= 5 or 2 * len(units) <= len(words[:200]):
        return
    is_known = 2 * sum(map(is_unit, units)) > len(words[:200])
    if is_known or (len(set(units)) == 1 and not re.search("[班组号期级区队院楼型类]$", units[0])):
        row = int(source.column.word_rows[0])
        raise source.fault(
            "数字后带有单位",
            f"的数字后带有单位，如“{source.cell(row)}”",
            "整列的单位须相同。",
            source.as_numeric(),
            source.as_categorical(),
            row=row,
        )


def ask_about_case(source: Source, found: Found) -> None:
    spellings = defaultdict(list)
    for at, code in enumerate(found.codes):
        spellings[loosely(code)].append(at)
    if alike := next((group for group in spellings.values() if len(group) > 1), None):
        rarest = min(alike, key=lambda at: len(found.rows_of(at)))
        commonest = [max(group, key=lambda at: len(found.rows_of(at))) for group in spellings.values()]
        answers = [
            source.answer("levels", [one_line(found.codes[at]) for at in commonest], "若是同一类"),
            source.answer("levels", list(map(one_line, found.codes)), "若是不同的类（如基因型）"),
        ]
        if any(re.fullmatch(r"([A-Z])(?i:\1)", found.codes[at]) for at in alike):  # AA, Aa, aa
            answers.reverse()
        raise source.fault(
            "有些取值只有大小写或末尾的标点不同",
            f"的“{'”“'.join(shorten(found.codes[at]) for at in alike)}”只有大小写或末尾的标点不同",
            "",
            *answers,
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
            "先归并成较少的类别；若只是同一组内的观测不独立，可把它用作 cluster；"
            f"线性回归中要控制它的固定效应，请把它从 x 移到 absorb: {flow([source.name])}。",
        )
