"""From a scale as the spec writes it to its items' scores."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.columns import answers
from reportgen.data.columns.answers import Answers, Scores
from reportgen.data.columns.levels import find_level
from reportgen.data.dataset import Dataset
from reportgen.data.spelling import is_number, to_number
from reportgen.data.text import fold, shorten
from reportgen.design.preparation import Preparation, Scale
from reportgen.errors import Answer, InputError, Problem, name_rows, refuse
from reportgen.terms.tree import ColumnName, Expression

_DASHED_RUN = re.compile(r"(\D+)(\d+)\s*[-−]\s*\1(\d+)")


def prepare_scale(
    name: str,
    written: Scale,
    dataset: Dataset,
    kept: Mask,
    parse: Callable[[str], Expression],
    evaluate: Callable[[str, Sequence[float]], Floats],
) -> Preparation:
    """`evaluate` gives a term's values on the `kept` rows, snapped to the bounds."""
    scale = _spelled_out(written, dataset)
    sources = tuple(map(parse, scale.items))
    reverse = _reversed_positions(scale, sources, parse)
    worded = _worded_items(scale, sources, dataset)
    if worded and not scale.levels:
        scale = replace(scale, levels=_usual_levels(name, scale, worded, dataset))
    if scale.levels and not scale.range:
        scale = replace(scale, range=(scale.levels[0][1], scale.levels[-1][1]))
    _check_counts(scale)
    scored = _scores(scale.levels, worded, dataset)
    items = np.column_stack(
        [
            np.where(kept, scored[item], np.nan) if item in scored else evaluate(item, scale.range or ())
            for item in scale.items
        ]
    )
    if scale.range:
        _check_range(scale, items, dataset)
        items[:, reverse] = sum(scale.range) - items[:, reverse]
    turned = tuple(sources[position] for position in reverse)
    return Preparation(scale, sources, turned, items=items, written=written)


def _spelled_out(scale: Scale, dataset: Dataset) -> Scale:
    for text in (*scale.items, *scale.reverse):
        dashed = _DASHED_RUN.fullmatch(fold(text))
        if dashed and int(dashed[3]) > int(dashed[2]) + 1 and not dataset.find(text):
            hint = f"一串题项请写成 {re.sub(' *[-−] *', '..', dashed[0])}；若确是两题之差，请加上括号。"
            raise refuse(f"“{text}”会被当作两题相减。", hint, quote=text)
    for text in scale.items:
        questions = [dataset.table.questions.get(name) for name in dataset.columns_named(text)]
        choices = [question.whole for question in questions if question and question.is_option]
        if 0 < len(choices) < len(questions):
            raise refuse(f"“{text}”之中夹有多选题{choices[0]}。", "请分段写，避开这一题。", quote=text)
    by_number = any(fold(text)[0].isdigit() for text in scale.items)
    for text in scale.reverse:
        if text.isdigit() and not by_number and not dataset.find(text):
            hint = "请写出题项的列名或题号，如 B4、Q12 或 Q8_4。"
            raise refuse(f"看不出 reverse 中的“{text}”是题号，还是量表中的第{text}题。", hint, quote=text)
    return replace(scale, items=dataset.spelled_out(scale.items), reverse=dataset.spelled_out(scale.reverse))


def _check_counts(scale: Scale) -> None:
    if len(scale.items) < 2:
        hint = "一串题项写作 B1..B20，矩阵题写作它的题号，如 Q8。"
        raise refuse(f"量表至少要有两个题项，“{scale.items[0]}”只是一题。", hint, quote=scale.items[0])
    if scale.min_items and scale.min_items > len(scale.items):
        message = f"min_items 超过了题项数（{len(scale.items)}）。"
        raise refuse(message, "请改小 min_items。", quote="min_items")
    if scale.reverse and scale.range is None:
        hint = "请写上 range，如 range: [1, 5]。"
        raise refuse("反向计分需要知道题项的最低分和最高分。", hint, quote=scale.reverse[0])


def _check_range(scale: Scale, items: Floats, dataset: Dataset) -> None:
    assert scale.range
    low, high = scale.range
    for item, values in zip(scale.items, items.T, strict=True):
        if (outside := (values < low) | (values > high)).any():
            rows = name_rows(dataset.row_numbers[outside].tolist())
            hint = "请核对数据；若它是缺失值代码，请在 variables 中用 missing 写明。"
            if (np.nanmin(items), np.nanmax(items)) == (low + 1, high + 1):
                recoded = ", ".join(f"{score + 1}: {score}" for score in range(int(low), int(high) + 1))
                hint = f"数据像是选项的序号。要换算成得分，请在量表中写 levels: {{{recoded}}}。"
            raise refuse(f"题项“{item}”在{rows}的值超出了{low:g}～{high:g}。", hint, quote=item)


def _reversed_positions(
    scale: Scale, sources: Sequence[Expression], parse: Callable[[str], Expression]
) -> list[int]:
    """An item may go by its name in one place and by its label in another."""
    for position, item in enumerate(scale.items):
        if sources.index(sources[position]) != position:
            raise refuse(f"题项“{item}”重复了。", "每个题项只写一次。", quote=item)
    positions = []
    for item in scale.reverse:
        if (expression := parse(item)) not in sources:
            hint = f"反向题也要列在 {'sum' if scale.total else 'mean'} 中。"
            raise refuse(f"反向计分的“{item}”不在题项之中。", hint, quote=item)
        if sources.index(expression) in positions:
            raise refuse(f"题项“{item}”重复了。", "每个题项只写一次。", quote=item)
        positions.append(sources.index(expression))
    return positions


def _worded_items(scale: Scale, sources: Sequence[Expression], dataset: Dataset) -> dict[str, Answers]:
    """The columns that the scale's levels score. One that `variables` scores keeps its own."""
    recodes = any(is_number(word) and to_number(word) != score for word, score in scale.levels)
    worded = {}
    for item, node in zip(scale.items, sources, strict=True):
        if not isinstance(node, ColumnName) or node.name not in dataset.names:
            continue
        source = dataset.source(node.name)
        column, is_scored = source.column, source.declared.type == "numeric"
        is_recoded = recodes or bool(scale.levels and column.value_labels)
        if not is_scored and (column.words or is_recoded):
            found = answers.read_answers(source)
            # A slip among numbers is the column's own question.
            is_slip = not scale.levels and 50 * len(found.source.column.word_rows) < len(column.numbers)
            if is_recoded or (found.are_words and not is_slip):
                worded[item] = found
    return worded


def _usual_levels(name: str, scale: Scale, worded: Mapping[str, Answers], dataset: Dataset) -> Scores:
    if scores := answers.usual_scores(list(worded.values()), scale.range):
        return scores
    words = answers.likely_order({word for column in worded.values() for word in column.found.codes})
    first = next(iter(worded))
    usual = max(worded.values(), key=lambda column: sum(_overlap(column, other) for other in worded.values()))
    if strangers := [item for item, column in worded.items() if not _overlap(column, usual)]:
        message = f"量表“{name}”中，“{'”“'.join(map(shorten, strangers[:5]))}”的选项与其余题项完全不同。"
        hint = "请核对题项的范围；它若确是题项，请在 variables 中为它写 type: numeric 和 levels。"
        raise refuse(message, hint, quote=strangers[0])
    if len(words) > 2 * answers.MAX_ANSWERS:
        hint = "请核对题项的范围：其中可能混有填空题或多选题。"
        raise refuse(f"量表“{name}”的题项共有{len(words)}种不同的回答，无法计分。", hint, quote=first)
    if aside := answers.off_the_scale(words):
        message = f"量表“{name}”的回答中有“{'”“'.join(aside)}”，看不出该计几分。"
        hint = "若它在量表上有位置，请在量表中用 levels 按得分从低到高列出全部选项。"
        raise InputError(Problem(message, hint=hint, quote=first, answers=(_as_missing(aside, dataset),)))
    message = f"量表“{name}”的回答是文字（{'、'.join(map(shorten, words))}），看不出各计几分。"
    hint = "请对照问卷，按得分从低到高列出全部选项，没有人选的也要列上。"
    fits = scale.range is None or scale.range[1] - scale.range[0] + 1 == len(words)
    answer = Answer(("derive", name, "levels"), words, "若选项正是这些，且得分依次升高")
    raise InputError(Problem(message, hint=hint, quote=first, answers=(answer,) if fits else ()))


def _overlap(first: Answers, second: Answers) -> bool:
    return not set(first.found.codes).isdisjoint(second.found.codes)


def _as_missing(words: Sequence[str], dataset: Dataset) -> Answer:
    return Answer(("data", "missing"), [*(dataset.common_missing or ()), *words], "若按未作答处理")


def _scores(levels: Scores, worded: Mapping[str, Answers], dataset: Dataset) -> dict[str, Floats]:
    listed = [answers.bare(fold(word)) for word, _ in levels]
    scored = {}
    for item, column in worded.items():
        labels = dict(column.source.column.value_labels)
        by_code = []
        for at, code in enumerate(column.found.codes):
            places = (
                find_level(answers.bare(word), listed, listed) for word in (code, labels.get(code, code))
            )
            if (place := next((place for place in places if place is not None), None)) is None:
                raise _unlisted(item, column, at, levels, dataset)
            by_code.append(levels[place][1])
        scored[item] = dataset.scored(column.source, np.array([*by_code, np.nan])[column.found.index])
    return scored


def _unlisted(item: str, column: Answers, at: int, levels: Scores, dataset: Dataset) -> InputError:
    word, rows = column.found.codes[at], column.found.rows_of(at)
    message = f"题项“{shorten(item)}”的回答“{shorten(word)}”不在 levels 之中{column.source.elsewhere(rows)}。"
    hint = f"量表的 levels 列出的是{'、'.join(word for word, _ in levels)}。请补上它，或在数据中改正。"
    answer = column.source.as_missing([word]) if is_number(word) else _as_missing([word], dataset)
    return InputError(Problem(message, dataset.table.place(int(rows[0])), hint, answers=(answer,)))
