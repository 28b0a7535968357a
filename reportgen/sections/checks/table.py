"""The tables of a model's checks and of its condition indices."""

import math

from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text
from reportgen.models.diagnosis import Check, Diagnosis
from reportgen.models.linear.details import condition_table
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, cell, decimal, paragraph, row
from reportgen.wording.numbers import UNDEFINED, exact

_MAX_PROPORTIONS = 8
_OWN_VERDICTS = ("outliers", "collinearity", "influence", "sample_size", "overidentification", "endogeneity")
_HIGH_CONDITION_INDEX = 30


def verdict_word(narrator: Narrator, aspect: str, verdict: str) -> Text:
    has_own = aspect in _OWN_VERDICTS and verdict != "untested"
    return narrator.say(f"verdict.{aspect}.{verdict}" if has_own else f"verdict.{verdict}")


def rule_note(narrator: Narrator, diagnosis: Diagnosis) -> Text:
    return narrator.say("note.checks", clear=exact(diagnosis.limits["clear_p"]))


def check_names(narrator: Narrator, check: Check) -> dict[str, Value]:
    """Its `method`, its `statistic` with the symbol, and its `p`."""
    if check.statistic is None:
        return {"method": UNDEFINED, "statistic": UNDEFINED, "p": ()}
    if check.name in ("leverage", "sample_size", "events"):
        value = exact(check.statistic, 3)
    else:
        format_of = narrator.numbers.share if check.name == "shapiro_wilk" else narrator.numbers.statistic
        value = format_of(check.statistic)
    return {
        "method": narrator.say(f"check.method.{check.name}"),
        "statistic": narrator.say(f"check.statistic.{check.name}", value=value),
        "p": narrator.p(check.test.p_value) if check.test else (),
    }


def checks_table(context: ModelContext, diagnosis: Diagnosis) -> Table:
    narrator, checks = context.narrator, diagnosis.checks
    body = []
    for aspect, check in checks.items():
        names = check_names(narrator, check)
        p = (
            narrator.numbers.p(check.test.p_value, diagnosis.limits.get("clear_p", narrator.alpha))
            if check.test
            else None
        )
        verdict = verdict_word(narrator, aspect, check.verdict)
        body.append(row(narrator.say(f"check.{aspect}"), names["method"], names["statistic"], p, verdict))
    headings: list[Heading] = [("check", "left"), ("method", "left"), ("statistic", "left")]
    headings += [("p", "decimal"), ("verdict", "left")]
    if context.model.is_transformed:
        notes = [narrator.say("note.checks_transformed")]
    else:
        notes = [rule_note(narrator, diagnosis), narrator.say("note.check_variants")]
    return narrator.table("checks", headings, body, notes, response=context.response)


def checks_explained(context: ModelContext, diagnosis: Diagnosis) -> list[Block]:
    """For the review sheet."""
    checks = diagnosis.checks
    needed = diagnosis.limits.get("green_sample_size")
    return paragraph(
        context.say("note.order") if "independence" in checks else (),
        context.say("note.past_shapiro") if checks["normality"].name == "anderson_darling" else (),
        context.say("note.grouped_vif") if "collinearity" in checks else (),
        context.say("note.green", needed=exact(needed)) if needed else (),
    )


def condition_indices(context: ModelContext) -> list[Block]:
    narrator, numbers, columns = context.narrator, context.narrator.numbers, context.model.columns
    result = condition_table(context.model)
    tables = []
    width = math.ceil(len(columns) / math.ceil(len(columns) / _MAX_PROPORTIONS))  # even parts, if several
    for start in range(0, len(columns), width):
        part = slice(start, start + width)
        measures = zip(result.eigenvalues, result.indices, result.proportions[:, part], strict=True)
        body = [
            row(number, numbers.estimate(value), numbers.statistic(index), *map(numbers.proportion, shares))
            for number, (value, index, shares) in enumerate(measures, 1)
        ]
        headings = decimal(
            "dimension", "eigenvalue", "condition_index", *map(context.column_name, columns[part])
        )
        spanners = [cell(None, 3), cell(narrator.say("column.variance_proportions"), len(columns[part]))]
        notes = [narrator.say("note.condition_indices")]
        tables.append(narrator.table("condition_indices", headings, body, notes, spanners))
    weakest = zip(columns, result.proportions[-1], strict=True)
    sharing = [context.column_name(column) for column, share in weakest if share > 0.5]
    key = "low" if result.indices[-1] <= _HIGH_CONDITION_INDEX else "shared" if len(sharing) > 1 else "high"
    sentence = narrator.say(
        f"diagnostics.condition.{key}",
        tables=list(tables),
        largest=numbers.statistic(result.indices[-1]),
        columns=listing(narrator, sharing),
    )
    return [*paragraph(sentence), *tables]
