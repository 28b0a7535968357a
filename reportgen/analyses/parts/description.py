"""Tables that describe variables and their correlations."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations

from reportgen.analyses.parts.changes import bearers
from reportgen.analyses.parts.view import listing
from reportgen.document.nodes import Block, Row, Table
from reportgen.document.text import Text
from reportgen.stats.correlation import Correlations
from reportgen.stats.descriptives import Summary
from reportgen.terms.tree import Expression, column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import Number, Numbers, bracketed, plus_minus
from reportgen.wording.voice import Heading, Voice, cell, decimal, paragraph, row

MAX_MATRIX_VARIABLES = 12
_MATRIX_COLUMNS = 8
_STRONG_CORRELATION = 0.7
_MARKED_SKEWNESS = 1


def describing_numbers(voice: Voice) -> Numbers:
    """Descriptives are data, not estimates: two decimals do, and keep the table on the page."""
    return Numbers(voice.style.model_copy(update={"decimals": min(voice.style.decimals, 2)}), voice.alpha)


def summary_blocks(
    voice: Voice, summaries: Mapping[Expression, Summary], missing: Mapping[Expression, int] | None = None
) -> list[Block]:
    """Without `missing`, all the variables are on the same rows."""
    if not summaries:
        return []
    numbers, all_of = describing_numbers(voice), summaries.values()
    shown = numbers.column(each.sd or each.mean for each in all_of)
    body = [
        row(
            voice.stub(expression),
            *([each.n, missing[expression]] if missing else []),
            plus_minus(shown(each.mean), shown(each.sd)),
            shown(each.median),
            numbers.span(shown(each.q1), shown(each.q3)),
            numbers.span(shown(each.minimum), shown(each.maximum)),
            numbers.statistic(each.skewness),
            numbers.statistic(each.kurtosis),
        )
        for expression, each in summaries.items()
    ]
    headings: list[Heading] = [("variable", "left"), *decimal(*(("n", "missing") if missing else ()))]
    headings += [
        ("mean_sd", "pair"),
        ("median", "decimal"),
        ("quartiles", "pair"),
        ("range", "pair"),
        *decimal("skewness", "kurtosis"),
    ]
    notes = [voice.say("note.descriptives"), voice.unit_note(summaries)]
    table = voice.table(
        "descriptives" if missing else "descriptives_n", headings, body, notes, n=next(iter(all_of)).n
    )
    # Twice the standard error of skewness, √(6/n), keeps small samples from being called skewed.
    skewed: list[Value] = [
        voice.names(expression)
        for expression, each in summaries.items()
        if abs(each.skewness or 0) > max(_MARKED_SKEWNESS, 2 * math.sqrt(6 / each.n)) and each.q1 < each.q3
    ]
    remark = voice.say("description.skewed", variables=listing(voice, skewed)) if skewed else ()
    return [*paragraph(voice.say("description.summaries", table=table), remark), table]


def frequency_blocks(
    voice: Voice,
    counts: Mapping[Expression, Sequence[tuple[Value, int]]],
    missing: Mapping[Expression, int] | None = None,
) -> list[Block]:
    if not counts:
        return []
    body: list[Row] = []
    for expression, levels in counts.items():
        body.append(row(voice.stub(expression), keep_with_next=True))
        total = sum(count for _, count in levels)
        for (label, count), running in zip(levels, accumulate(count for _, count in levels), strict=True):
            shares = (voice.numbers.percent_cell(each / total) for each in (count, running))
            body.append(row(label, count, next(shares), running, next(shares), indented=True))
        if missing and missing[expression]:
            body.append(row(voice.say("row.missing"), missing[expression], indented=True))
    headings: list[Heading] = [
        ("variable", "left"),
        *decimal("frequency", "percent", "cumulative", "cumulative_percent"),
    ]
    notes = [
        voice.say("note.valid_percent") if missing and any(missing[each] for each in counts) else (),
        voice.unit_note(counts),
    ]
    table = voice.table("frequencies", headings, body, notes)
    return [
        *paragraph(
            voice.say(
                "description.frequencies",
                variables=listing(voice, [voice.names(each) for each in counts]),
                table=table,
            )
        ),
        table,
    ]


def _r(voice: Voice, result: Correlations, first: int, second: int) -> Number:
    return voice.numbers.share(float(result.matrix[first, second]))


def matrix_tables(
    voice: Voice,
    variables: Sequence[Expression],
    result: Correlations,
    kind: str,
    notes: Sequence[Value] = (),
    summaries: Sequence[Summary] = (),
) -> list[Table]:
    """The lower triangle, with stars or with P beneath each r; in several tables if it is wide."""
    numbers, tables = voice.numbers, []
    shown = describing_numbers(voice).column(each.sd for each in summaries)
    moments = [[shown(each.mean), shown(each.sd)] for each in summaries] or [[]] * len(variables)
    last = len(variables) - 1
    width = last if last < MAX_MATRIX_VARIABLES else _MATRIX_COLUMNS
    for start in range(0, last, width):
        columns, body = range(start, min(start + width, last)), list[Row]()
        for index in range(start, len(variables)):
            label = voice.say("correlation.stub", number=index + 1, name=voice.names(variables[index]))
            earlier = [column for column in columns if column < index]
            cells = [numbers.starred(_r(voice, result, index, c), result.p_value(index, c)) for c in earlier]
            beneath = bool(earlier) and not voice.style.stars
            body.append(
                row(label, *moments[index], *cells, *[1] * (index in columns), keep_with_next=beneath)
            )
            if beneath:
                body.append(
                    row(
                        None,
                        *[None] * len(moments[index]),
                        *(bracketed(numbers.p(result.p_value(index, c))) for c in earlier),
                    )
                )
        headings: list[Heading] = [
            ("variable", "left"),
            *decimal(*(("mean", "sd") if summaries else ())),
            *decimal(*(cell(column + 1).text for column in columns)),
        ]
        all_notes = [*notes, voice.star_note() or voice.say("note.p_beneath")]
        tables.append(voice.table(kind, headings, body, all_notes, n=result.n))
    return tables


def first_column_table(voice: Voice, variables: Sequence[Expression], result: Correlations) -> Table:
    body = [
        row(voice.names(variable), _r(voice, result, 0, index), voice.numbers.p(result.p_value(0, index)))
        for index, variable in enumerate(variables[1:], 1)
    ]
    headings: list[Heading] = [("variable", "left"), *decimal("pearson", "p")]
    notes = [voice.say("note.response_only", most=MAX_MATRIX_VARIABLES)]
    return voice.table(
        "response_correlations", headings, body, notes, response=voice.names(variables[0]), n=result.n
    )


def _is_significant(voice: Voice, result: Correlations, first: int, second: int) -> bool:
    p_value = result.p_value(first, second)
    return p_value is not None and p_value < voice.alpha


def _ends(voice: Voice, variable: Expression) -> list[str]:
    """A two-level factor's levels, by rising code."""
    factor, codes = voice.scope.factor(variable), voice.scope.codes(column_names(variable)[0])
    return (
        [factor.levels[level] for level in codes[:2].argsort()] if factor and len(factor.levels) == 2 else []
    )


def _pair(
    voice: Voice, variables: Sequence[Expression], result: Correlations, pair: tuple[int, int], symbol: Text
) -> Text:
    key = "correlation.positive_pair" if result.matrix[pair] > 0 else "correlation.negative_pair"
    first, second = (voice.names(variables[index]) for index in pair)
    coded = [index for index in pair if voice.scope.factor(variables[index])]
    if len(coded) == 1 and (levels := _ends(voice, variables[coded[0]])):
        (other,) = (voice.names(variables[index]) for index in pair if index not in coded)
        higher, lower = levels[::-1] if result.matrix[pair] > 0 else levels
        groups = bearers(voice, variables[coded[0]], higher, [lower])
        return voice.say(
            "correlation.groups",
            variable=other,
            symbol=symbol,
            r=_r(voice, result, *pair),
            p=voice.p(result.p_value(*pair)),
            **groups,
        )
    return voice.say(
        key,
        first=first,
        second=second,
        symbol=symbol,
        r=_r(voice, result, *pair),
        p=voice.p(result.p_value(*pair)),
    )


def pair_sentence(voice: Voice, variables: Sequence[Expression], result: Correlations, symbol: Text) -> Text:
    """The strongest of the significant pairs."""
    tested = [pair for pair in combinations(range(len(variables)), 2) if result.p_value(*pair) is not None]
    pairs = sorted(
        (pair for pair in tested if _is_significant(voice, result, *pair)),
        key=lambda pair: -abs(result.matrix[pair]),
    )
    if not pairs:
        return voice.say("correlation.none" if tested else "correlation.undefined")
    key = ("many_" if len(pairs) > 5 else "") + ("all" if len(pairs) == len(tested) else "some")
    clauses = join([_pair(voice, variables, result, pair, symbol) for pair in pairs[:5]], "；")
    return voice.say(f"correlation.{key}", clauses=clauses, count=len(pairs), total=len(tested))


def response_sentences(voice: Voice, variables: Sequence[Expression], result: Correlations) -> list[Text]:
    """The first variable against the others, then the strongest pairs among those."""
    response, others = voice.names(variables[0]), range(1, len(variables))
    found = sorted(
        (i for i in others if _is_significant(voice, result, 0, i)), key=lambda i: -abs(result.matrix[0, i])
    )
    clauses = []
    for key, sign in (("positive", 1), ("negative", -1)):
        items: list[Value] = [
            voice.say("correlation.with_r", name=voice.names(variables[index]), r=_r(voice, result, 0, index))
            for index in found
            if result.matrix[0, index] * sign > 0
        ]
        if items:
            clauses.append(voice.say(f"correlation.{key}", variables=listing(voice, items, 8)))
    sentences = (
        [voice.say("correlation.response", response=response, clauses=join(clauses, "，"))] if clauses else []
    )
    rest: list[Value] = [
        voice.names(variables[i]) for i in others if i not in found and result.p_value(0, i) is not None
    ]
    if rest:
        sentences.append(
            voice.say("correlation.response_none", response=response, variables=listing(voice, rest, 8))
        )
    strong = [
        pair
        for pair in combinations(others, 2)
        if abs(result.matrix[pair]) >= _STRONG_CORRELATION and _is_significant(voice, result, *pair)
    ]
    strong.sort(key=lambda pair: -abs(result.matrix[pair]))
    if strong:
        clauses = [_pair(voice, variables, result, pair, voice.say("column.pearson")) for pair in strong[:3]]
        sentences.append(voice.say("correlation.predictors", clauses=join(clauses, "；")))
    return sentences
