"""Each variable described: the tables that it belongs in, and a paragraph on the chief ones."""

from collections.abc import Sequence

from reportgen.document.nodes import Table
from reportgen.document.text import Text, plain
from reportgen.models.emphasis import Emphasis
from reportgen.models.scales import outermost
from reportgen.models.summaries import Described, Summary
from reportgen.sections.contribution import Contribution, Method, combine
from reportgen.sections.description.formats import descriptive, mean_and_sd
from reportgen.sections.description.frequencies import share_clause, word_frequencies
from reportgen.sections.description.summary_tables import Measured, scale_table, summary_table
from reportgen.sections.groups import marks_a_trait, name_group
from reportgen.sections.scores import hides_logarithm, measure_name
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator, paragraph
from reportgen.wording.numbers import exact, with_unit

_MAX_WORDED = 3
_PORTRAIT = 2


def unit_of(narrator: Narrator, variable: Described) -> str:
    points = plain(narrator.say("word.points")) if variable.scoring else ""
    return narrator.names.unit(variable.term.expression) or points


def mean_with_unit(narrator: Narrator, variable: Described) -> Text:
    """（23.2±5.3）岁"""
    assert variable.summary is not None
    pair = mean_and_sd(narrator, variable.summary.mean, variable.summary.sd)
    unit = unit_of(narrator, variable)
    return (
        narrator.say("summary.bracketed", pair=pair, unit="×" * unit[0].isdigit() + unit)
        if unit
        else pair.text
    )


def _is_zero_or_one(summary: Summary) -> bool:
    """Between 0 and 1, no other values have so large a variance."""
    if (summary.minimum, summary.maximum) != (0, 1):
        return False
    largest = summary.mean * (1 - summary.mean)
    variance = (summary.sd or 0) ** 2 * (1 - 1 / summary.n)
    return variance > largest * (1 - 1e-9)


def _clause(narrator: Narrator, measured: Measured) -> Text:
    variable, summary = measured
    expression = variable.term.expression
    if variable.indicator:
        (frequency,) = (level for level in variable.frequencies if level.level == variable.indicator.one)
        return share_clause(narrator, variable, frequency)
    unit = unit_of(narrator, variable)
    values: dict[str, Value] = {
        field: with_unit(descriptive(narrator, getattr(summary, field)), unit)
        for field in ("mean", "sd", "median", "minimum", "maximum")
    }
    if all(float(end).is_integer() for end in (summary.minimum, summary.maximum)):
        values |= {end: with_unit(exact(getattr(summary, end)), unit) for end in ("minimum", "maximum")}
    if float(summary.median).is_integer() and narrator.style.is_stacked:
        values["median"] = with_unit(exact(summary.median), unit)
    values["bare_sd"] = descriptive(narrator, summary.sd)
    values["mean_sd"] = mean_with_unit(narrator, variable)
    key = "summary.constant" if not summary.sd else "summary.skewed" if variable.is_skewed else "summary.mean"
    if _is_zero_or_one(summary):
        key, values["percent"] = "summary.binary", narrator.numbers.percent(summary.mean)
        if narrator.style.is_stacked and marks_a_trait(narrator, expression):
            key, values["group"] = "summary.trait", name_group(narrator, expression, ["是"])
    name: Value = measure_name(narrator, expression)
    if hides_logarithm(narrator, expression):
        name = narrator.say("summary.logged", name=name)
    return narrator.say(key, variable=name, **values)


def _skewness(narrator: Narrator, measured: Sequence[Measured]) -> Text:
    by_side: dict[str, list[Value]] = {}
    for variable, summary in measured:
        if variable.is_skewed:
            side = "word.positive" if (summary.skewness or 0) > 0 else "word.negative"
            by_side.setdefault(side, []).append(measure_name(narrator, variable.term.expression))
    return join(
        [
            narrator.say("description.skewed", variables=listing(narrator, names), sign=narrator.say(side))
            for side, names in by_side.items()
        ]
    )


def _piece(
    narrator: Narrator, key: str, table: Table, measured: Sequence[Measured], leading: Sequence[Described]
) -> Contribution:
    by_term = {entry[0].term: entry for entry in measured}
    chief = [variable.term for variable in leading if variable.term in by_term]
    if not chief or key == "description.scores" or narrator.style.descriptives_table == "compact":
        chief += [term for term in outermost(narrator.scope, list(by_term)) if term not in chief]
    is_compact = narrator.style.descriptives_table == "compact"
    worded = chief if is_compact and len(chief) <= 2 * _MAX_WORDED else chief[:_MAX_WORDED]
    findings = join([_clause(narrator, by_term[term]) for term in worded], "；")
    has_medians = is_compact and key == "description.summaries"
    methods = ["summaries", "with_medians"] if has_medians else ["summaries"]
    shows_skewness = narrator.style.descriptives_table == "full"
    remark = _skewness(narrator, measured) if shows_skewness else ()
    return Contribution(
        [*paragraph(narrator.say(key, findings=findings, table=table), remark), table],
        [Method("description", narrator.say(f"methods.{method}")) for method in methods],
        findings=[narrator.say("finding.described", findings=findings)],
    )


def word_summaries(narrator: Narrator, variables: Sequence[Described], emphasis: Emphasis) -> Contribution:
    leading = [variable for term in emphasis.terms for variable in variables if variable.term == term]
    # Economics has one table, in which two-level factors and scales are numbers like any other.
    is_one_table = narrator.style.descriptives_table == "columns"
    numbers: list[Measured] = []
    scales: list[Measured] = []
    counted: list[Described] = []
    for variable in variables:
        if is_one_table and variable.indicator:
            numbers.append((variable, variable.indicator.summary))
        elif variable.frequencies:
            counted.append(variable)
        if variable.summary:
            (scales if variable.scoring and not is_one_table else numbers).append(
                (variable, variable.summary)
            )
    if len(numbers) == 1 and scales and unit_of(narrator, numbers[0][0]) == plain(narrator.say("unit.score")):
        # A total that came without its items needs no table of its own.
        numbers, scales = [], [(own, own.summary) for own in variables if own.summary]
    pieces = []
    if numbers:
        pieces.append(
            _piece(narrator, "description.summaries", summary_table(narrator, numbers), numbers, leading)
        )
    if scales:
        pieces.append(_piece(narrator, "description.scores", scale_table(narrator, scales), scales, leading))
    frequencies = word_frequencies(narrator, counted, leading)
    # A table of several factors portrays the sample, and so comes first.
    is_portrait = len(counted) >= _PORTRAIT and not is_one_table
    return combine(frequencies, *pieces) if is_portrait else combine(*pieces, frequencies)
