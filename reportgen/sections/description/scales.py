"""How each scale is scored and how well its items agree. Its items are counted, never quoted."""

import re
from collections.abc import Sequence

from reportgen.data.columns.answers import Scores, anchor
from reportgen.design.preparation import Scale
from reportgen.document.text import Text, literal
from reportgen.flow import flow
from reportgen.models.notices import Notice
from reportgen.models.scales import LOW_ALPHA, Reliability, assess_scales, scoring
from reportgen.sections.contribution import Caution, Chapter, Contribution
from reportgen.sections.measurement.reliability import alpha_among
from reportgen.terms.tree import ColumnName, Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator, paragraph
from reportgen.wording.numbers import Number, exact


def score_phrase(narrator: Narrator, name: str, recipe: Scale) -> Text:
    """5个题项的均分."""
    sources = narrator.scope.preparations[name].sources
    key = "coding.sum" if recipe.total else "coding.mean"
    if not all(scoring(narrator.scope, source) for source in sources):
        return narrator.say(key, count=len(sources))
    dimensions: list[Value] = [narrator.names(source) for source in sources]
    return narrator.say(f"{key}_of_dimensions", count=len(sources), dimensions=listing(narrator, dimensions))


def _range_clause(narrator: Narrator, recipe: Scale) -> Text:
    if not recipe.range:
        return ()
    low, high = map(exact, recipe.range)
    ends = [anchor(recipe.levels[end][0]) for end in (0, -1) if recipe.levels]
    if ends and all(ends):
        return narrator.say("scale.anchored", low=low, high=high, lowest=ends[0], highest=ends[1])
    return narrator.say("scale.range", low=low, high=high)


def _scoring_clauses(narrator: Narrator, recipes: Sequence[Scale], key: str) -> list[Text]:
    """Of scales that are scored alike."""
    first = recipes[0]
    reversed_count = sum(len(recipe.reverse) for recipe in recipes)
    return [
        _range_clause(narrator, first),
        narrator.say("scale.reversed", count=reversed_count) if reversed_count else (),
        narrator.say("scale.standardized")
        if all(re.match(r"z\s*[(（]", item) for recipe in recipes for item in recipe.items)
        else (),
        narrator.say(f"{key}.{'sum' if first.total else 'mean'}"),
    ]


def _sentence(narrator: Narrator, scale: Reliability, parts: Sequence[Reliability], is_apart: bool) -> Text:
    """`parts` are its dimensions, if they are described with it. `is_apart` gives it a paragraph."""
    recipe, node = scale.recipe, ColumnName(scale.name)
    scored = scoring(narrator.scope, node)
    assert scored
    key = "scale.measured.instrument" if recipe.instrument else "scale.measured"
    clauses = [narrator.say(key, name=narrator.names(node), count=scored.items, instrument=recipe.instrument)]
    if parts:
        named: list[Value] = [
            narrator.say(
                "scale.dimension", name=narrator.names(ColumnName(part.name)), count=len(part.recipe.items)
            )
            for part in parts
        ]
        clauses.append(narrator.say("scale.dimensions", dimensions=named, count=len(parts)))
        clauses += _scoring_clauses(narrator, [part.recipe for part in parts], "scale.each")
        clauses.append(narrator.say(f"scale.whole.{'sum' if recipe.total else 'mean'}"))
    elif scale.dimensions:
        clauses.append(narrator.say("scale.score", score=score_phrase(narrator, scale.name, recipe)))
    else:
        clauses += _scoring_clauses(narrator, [recipe], "scale.own")
    if scale.dimensions and recipe.reverse:
        clauses.append(narrator.say("scale.reversed_dimensions", count=len(recipe.reverse)))
    alpha = _alpha_clauses(narrator, scale, parts, is_apart)
    comments = [literal(own.recipe.comment.rstrip("。")) for own in (*parts, scale)]
    sentences = (
        [join(clauses, "，"), *comments, alpha] if is_apart else [join([*clauses, alpha], "，"), *comments]
    )
    return join([narrator.say("scale.sentence", clauses=sentence) for sentence in sentences if sentence])


def _alpha(narrator: Narrator, scale: Reliability, beside: Sequence[Reliability] = ()) -> Number:
    """As the table of reliability prints it."""
    return alpha_among(narrator, scale.alpha, (own.alpha for own in beside))


def _alpha_clauses(
    narrator: Narrator, scale: Reliability, parts: Sequence[Reliability], is_apart: bool
) -> Text:
    if scale.alpha is None:
        return ()
    key = "scale.alpha_of_dimensions" if scale.dimensions else "scale.alpha"
    whole = narrator.say(key + ".apart" * is_apart, value=_alpha(narrator, scale, parts))
    each: Value = [_alpha(narrator, part, [scale, *parts]) for part in parts]
    return join([whole, narrator.say("scale.alphas", values=each) if parts else ()], "，")


def _sentences(narrator: Narrator, scales: Sequence[Reliability], is_apart: bool) -> list[Text]:
    """Dimensions that are scored alike are described within their scale's sentence."""
    by_node: dict[Expression, Reliability] = {ColumnName(scale.name): scale for scale in scales}
    parts_of = {}
    for scale in scales:
        parts = [by_node[node] for node in scale.dimensions if node in by_node]
        is_plain = all(
            part.alpha is not None and not (part.dimensions or part.recipe.instrument) for part in parts
        )
        is_alike = len({(part.recipe.range, part.recipe.levels, part.recipe.total) for part in parts}) == 1
        parts_of[scale] = parts if is_plain and is_alike and len(parts) == len(scale.dimensions) else []
    inside = [part for parts in parts_of.values() for part in parts]
    return [
        _sentence(narrator, scale, parts, is_apart)
        for scale, parts in parts_of.items()
        if scale not in inside
    ]


def _prorating(narrator: Narrator, scales: Sequence[Reliability]) -> list[Text]:
    """Once for all the scales that have the same rule."""
    by_least: dict[int, list[Value]] = {}
    for scale in scales:
        if scale.recipe.min_items and scale.recipe.min_items < len(scale.recipe.items):
            by_least.setdefault(scale.recipe.min_items, []).append(narrator.names(ColumnName(scale.name)))
    if len(by_least) > 1:
        rules: list[Value] = [
            narrator.say("scale.least", names=names, least=least) for least, names in by_least.items()
        ]
        return [narrator.say("scale.prorated", rules=join(rules, "、"))]
    return [
        narrator.say("preparation.prorated", names=names, least=least) for least, names in by_least.items()
    ]


def _line(name: str, recipe: Scale) -> str:
    entry = {
        "sum" if recipe.total else "mean": recipe.items,
        "reverse": recipe.reverse,
        "range": [f"{end:.15g}" for end in recipe.range or ()],
        "min_items": recipe.min_items,
        "levels": {word: f"{score:.15g}" for word, score in recipe.levels},
        "instrument": recipe.instrument,
        "comment": recipe.comment,
    }
    return f"{flow(name)}: {flow({key: value for key, value in entry.items() if value})}"


def _caution(narrator: Narrator, scale: Reliability, notice: Notice) -> Caution:
    values: dict[str, Value] = {
        "name": narrator.names(ColumnName(scale.name)),
        "value": _alpha(narrator, scale),
        "limit": exact(LOW_ALPHA),
    }
    problem = narrator.say("review.low_alpha", **values) if scale.is_low else ()
    if scale.reversal is None:
        return Caution(notice, problem, narrator.say("review.low_alpha.remedy"))
    problem += narrator.say(
        "review.reversed_item",
        items=listing(narrator, scale.reversal.items),
        mended=narrator.numbers.share(scale.reversal.cronbach_alpha),
        **values,
    )
    remedy = narrator.say("review.reversed_item.remedy")
    if scale.recipe.range is None:
        remedy += narrator.say("review.reversed_item.range")
    return Caution(notice, problem, remedy, (_line(scale.name, scale.reversal.recipe),))


def _limitation(narrator: Narrator, scale: Reliability) -> Text:
    alpha = scale.alpha or 0
    return narrator.say(
        "limitation.negative_alpha" if alpha < 0 else "limitation.low_alpha",
        name=narrator.names(ColumnName(scale.name)),
        value=_alpha(narrator, scale),
    )


def _assumed_scores(narrator: Narrator, scales: Sequence[Reliability]) -> list[Text]:
    """Of the answers that were scored with no `levels` in the spec."""
    names: dict[Scores, list[Value]] = {}
    for scale in scales:
        if scale.recipe.levels and scale.made.written and not scale.made.written.levels:
            names.setdefault(scale.recipe.levels, []).append(narrator.names(ColumnName(scale.name)))
    return [
        narrator.say(
            "review.scored_answers",
            names=scored,
            scores=join(
                [narrator.say("coding.code", level=word, code=exact(at)) for word, at in levels], "，"
            ),
        )
        for levels, scored in names.items()
    ]


def word_scales(narrator: Narrator, chapters: Sequence[Chapter]) -> Contribution:
    assessments = [chapter.content for chapter in chapters if chapter.assesses_scales]
    has_own_section = bool(assessments)
    # A doubt about the questionnaire bears on every analysis.
    doubts = assessments[0].limitations if len(assessments) == 1 else ()
    scales = assess_scales(narrator.scope)
    sentences, rules = _sentences(narrator, scales, has_own_section), _prorating(narrator, scales)
    apart = [block for text in (*sentences, *rules) for block in paragraph(text)]
    return Contribution(
        narrator.section("instruments", apart) if has_own_section else paragraph(*sentences, *rules),
        review=paragraph(*_assumed_scores(narrator, scales)),
        limitations=[*(_limitation(narrator, scale) for scale in scales if scale.is_low), *doubts],
        cautions=[_caution(narrator, scale, notice) for scale in scales if (notice := scale.notice)],
    )
