"""Whether a coefficient differs between the subsamples in a table's columns."""

from collections.abc import Sequence

from reportgen.design.scope import Term
from reportgen.document.nodes import Row
from reportgen.document.text import Text
from reportgen.models.columns import SideBySide
from reportgen.models.findings.values import Effect
from reportgen.models.subsamples import Differences
from reportgen.models.summaries import AFFIRMATIVE
from reportgen.sections.contribution import Contribution, Method
from reportgen.sections.findings.conditions import compared_levels
from reportgen.sections.findings.sizes import star_percent
from reportgen.sections.findings.table_column import TableColumn, own_effect
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator, cell, paragraph, row

_MAX_DIFFERENCE_ROWS = 3


def _compared_terms(context: ModelContext, differences: Differences, hidden: Sequence[Term]) -> list[Term]:
    return [term for term in differences.tests if term not in hidden and not context.is_control(term)]


def difference_rows(
    narrator: Narrator, result: SideBySide, columns: Sequence[TableColumn], hidden: Sequence[Term]
) -> list[Row]:
    """A row for each of the first terms, with its P under the columns that are compared."""
    context = columns[0].context
    adjacent = [
        differences
        for differences in result.differences
        if differences.positions[-1] - differences.positions[0] == len(differences.positions) - 1
    ]
    terms = dict.fromkeys(
        term for differences in adjacent for term in _compared_terms(context, differences, hidden)
    )
    rows = []
    for term in list(terms)[:_MAX_DIFFERENCE_ROWS]:
        cells = []
        filled = 0
        for differences in sorted(adjacent, key=lambda differences: differences.positions):
            if test := differences.tests.get(term):
                cells += [cell(None)] * (differences.positions[0] - filled)
                cells.append(cell(narrator.numbers.p(test.p_value), len(differences.positions)))
                filled = differences.positions[-1] + 1
        key = "row.difference" if len(terms) == 1 and context.appraisal.focus else "row.difference_of"
        rows.append(row(narrator.say(key, name=narrator.names(term.expression)), *cells))
    return rows


def _has_trait(column: TableColumn, effect: Effect) -> bool:
    """是 against 否, whose sign is the variable's own."""
    levels = compared_levels(column.context, effect)
    return levels is not None and levels[0] in AFFIRMATIVE


def stronger_group(columns: Sequence[TableColumn], term: Term) -> dict[str, Value]:
    """Of two coefficients with one sign, the larger, if that is significant."""
    effects = [own_effect(column, term) for column in columns]
    values = [effect.estimate.value for effect in effects if effect and effect.estimate]
    if len(columns) != 2 or len(values) != 2 or values[0] * values[1] < 0:
        return {}
    position = int(abs(values[1]) > abs(values[0]))
    column, effect = columns[position], effects[position]
    if not effect or not effect.sign or (effect.level is not None and not _has_trait(column, effect)):
        return {}
    sign = column.context.narrator.sign(effect.sign)
    return {"group": column.subsample, "sign": sign}


def read_differences(
    columns: Sequence[TableColumn], differences: Differences, hidden: Sequence[Term]
) -> tuple[Text, Contribution]:
    """The sentences, and all else that they bring."""
    compared = [columns[position] for position in differences.positions]
    context = compared[0].context
    narrator = context.narrator
    numbers = join([column.number for column in compared])
    titles: list[Value] = [column.group or column.title for column in compared]
    groups = titles if all(titles) else narrator.say("columns.untitled", number=numbers)
    tests = {term: differences.tests[term] for term in _compared_terms(context, differences, hidden)}
    sentences = []
    findings = []
    for key, holds in (("significant", True), ("insignificant", False)):
        terms = [term for term, test in tests.items() if context.model.rejects(test) == holds]
        names: dict[str, Value] = {"groups": groups, "columns": numbers, "response": context.plain_response}
        stronger = stronger_group(compared, terms[0]) if holds and len(terms) == 1 else {}
        marginal = not holds and len(terms) == 1 and narrator.numbers.star_level(tests[terms[0]].p_value)
        if marginal:
            key, names["level"] = "marginal", star_percent(context, tests[terms[0]].p_value)
        if len(terms) == 1:
            direction = narrator.say("columns.difference.stronger", **stronger) if stronger else ()
            p = narrator.p(tests[terms[0]].p_value)
            predictor = context.term_names(terms)
            sentences.append(
                narrator.say(
                    f"columns.difference.{key}", predictor=predictor, p=p, stronger=direction, **names
                )
            )
        elif terms:
            with_p: list[Value] = [
                narrator.say(
                    "effect.with_p", name=narrator.names(term.expression), p=narrator.p(tests[term].p_value)
                )
                for term in terms
            ]
            sentences.append(
                narrator.say(f"columns.differences.{key}", predictors=listing(narrator, with_p), **names)
            )
        if terms:
            finding = f"finding.differences.{'stronger' if stronger else key}"
            findings.append(context.say(finding, predictors=context.term_names(terms), **names, **stronger))
    shared = narrator.say("columns.shared_clusters", count=differences.shared_clusters, columns=numbers)
    return join(sentences), Contribution(
        methods=[
            Method(
                "effects", narrator.say("methods.differences" + "_pooled" * context.model.errors.is_classical)
            )
        ]
        if tests
        else [],
        findings=findings,
        review=paragraph(shared) if differences.shared_clusters else [],
    )
