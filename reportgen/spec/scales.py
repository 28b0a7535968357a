"""The scores that a scale's `levels` give, and the rules for its keys."""

from collections.abc import Iterator

from reportgen.data.columns.answers import Scores, numbered
from reportgen.data.runs import may_be_several
from reportgen.data.spelling import is_number, to_number
from reportgen.data.text import fold
from reportgen.design.preparation import Scale
from reportgen.spec.breach import Breach
from reportgen.spec.rules import repeated
from reportgen.spec.schema import ScaleOptions


def scale_recipe(options: ScaleOptions) -> Scale:
    return Scale(
        options.mean or options.sum,
        bool(options.sum),
        options.reverse,
        options.range,
        options.min_items,
        _scores(options) or (),
        options.instrument.strip().rstrip("。"),
        options.comment.strip(),
    )


def _scores(options: ScaleOptions) -> Scores | None:
    """A list counts up from the lowest score. A mapping may have the scores on either side."""
    if not isinstance(options.levels, dict):
        return numbered(options.levels or (), options.range[0] if options.range else 1)
    pairs = list(options.levels.items())
    for sides in (pairs, [(word, score) for score, word in pairs]):
        if all(is_number(fold(score)) for _, score in sides):
            scores = ((word, to_number(fold(score))) for word, score in sides)
            return tuple(sorted(scores, key=lambda pair: pair[1]))
    return None


def check_scale(scale: ScaleOptions) -> Iterator[Breach]:
    if scale.mean and scale.sum:
        yield Breach(("sum",), "mean 和 sum 只能写一个。", "均分和总分都需要时，请分别派生两个变量。")
        return
    key, items = ("sum", scale.sum) if scale.sum else ("mean", scale.mean)
    has_runs = any(map(may_be_several, items))
    if len(items) < 2 and not has_runs:
        hint = f"各题项之间用英文逗号分隔，如 {key}: [题1, 题2]；相连的一串写作 {key}: 题1..题9。"
        yield Breach((key,), "量表至少要有两个题项。", hint)
        return
    for where, names in ((key, items), ("reverse", scale.reverse)):
        for name in repeated(names):
            yield Breach((where,), f"题项“{name}”重复了。", "每个题项只写一次。")
    if scale.range and scale.range[0] >= scale.range[1]:
        yield Breach(("range",), "range 的最低分须小于最高分。", "写法如：range: [1, 5]")
    if scale.min_items and scale.min_items > len(items) and not has_runs:
        yield Breach(("min_items",), f"min_items 超过了题项数（{len(items)}）。", "请改小 min_items。")
    if scale.levels is not None:
        yield from _check_levels(scale)


def _check_levels(scale: ScaleOptions) -> Iterator[Breach]:
    scores = _scores(scale)
    if not scores or scores[0][1] == scores[-1][1]:
        hint = "按得分从低到高列出，如 [从不, 有时, 经常]；或写明得分，如 {从不: 0, 有时: 1, 经常: 2}。"
        yield Breach(("levels",), "levels 须给出至少两个选项，各有一个得分。", hint)
        return
    for word in repeated(tuple(fold(word) for word, _ in scores)):
        yield Breach(("levels",), f"选项“{word}”重复了。", "每个选项只写一次。")
    low, high = scores[0][1], scores[-1][1]
    if scale.range and (low, high) != scale.range:
        message = f"levels 的得分是{low:g}～{high:g}，与 range 不符。"
        yield Breach(("levels",), message, "请列出全部选项，没有人选的也要列上；或改正 range。")
