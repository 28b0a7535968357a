"""How far a predictor moves, in a sentence and in a table's note."""

from collections.abc import Sequence

from reportgen.design.scope import Term
from reportgen.design.structure import uncentred
from reportgen.document.text import Text, plain
from reportgen.models.findings.values import Step
from reportgen.models.scales import scoring
from reportgen.sections.model_context import ModelContext
from reportgen.sections.scores import name_of_values
from reportgen.terms.tree import Call, Expression, logged, unnamed
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import Number, exact, with_unit


def amount_of(context: ModelContext, number: Number, unit: str) -> Text:
    """A difference of percentages is in percentage points."""
    return context.say("unit.percentage_points", amount=number) if unit == "%" else with_unit(number, unit)


def step_amount(narrator: Narrator, variable: Expression, size: float) -> Text:
    """10岁, 5个百分点 or 10个单位."""
    unit = narrator.names.unit(variable)
    if unit and unit != "%":
        return with_unit(exact(size), unit)
    return narrator.say("unit.percentage_points" if unit else "risk.units", amount=exact(size))


def unit_step_note(contexts: Sequence[ModelContext], tabled: Sequence[Term] = ()) -> Text:
    """`tabled` are the terms that have rows, where not all do."""
    stepped = {own.design.regressors[key.column].term for own in contexts for key in own.likelihood.stepped}
    terms = {term for own in contexts for term in own.model.terms if term not in own.design.knots}
    terms &= set(tabled or terms)
    stepped &= terms
    has_others = any(not contexts[0].narrator.scope.factor(term.expression) for term in terms - stepped)
    return contexts[0].say("note.per_unit" + ((".unless" if has_others else ".noted") if stepped else ""))


def per_unit_note(context: ModelContext, tabled: Sequence[Term] = ()) -> Text:
    """Where the text takes another step than the table, so that the two do not seem to disagree."""
    steps: list[Value] = [
        step_phrase(context, effect.variable, effect.step)
        for association in context.appraisal.studied
        for effect in association.effects
        if effect.sign and effect.step and effect.step.kind == "units" and effect.step.size != 1
        if not any(key.column == effect.column for key in context.likelihood.stepped)
    ]
    return unit_step_note([context], tabled) + (context.say("note.per_step", steps=steps) if steps else ())


def step_phrase(context: ModelContext, variable: Expression, step: Step) -> Text:
    variable = uncentred(variable)
    names = context.narrator.names
    unit = names.unit(variable)
    if step.kind == "percent" and (logarithm := logged(variable)):
        key = "step.relative_percent" if names.unit(logarithm.argument) == "%" else "step.percent"
        percent = step.percent or 1
        name = context.unlogged_name(variable)
        return context.say(key, predictor=name, percent=exact(percent), times=exact(1 + percent / 100))
    if step.kind == "sd" and isinstance(body := unnamed(variable), Call):
        return context.say("step.sd", predictor=names(body.argument))
    if step.low is not None and step.high is not None:
        shown = context.narrator.numbers.observed(
            [step.low, step.high], context.narrator.style.descriptive_decimals
        )
        low, high = (with_unit(shown(end), unit) for end in (step.low, step.high))
        return context.say(f"step.{step.kind}", predictor=names(variable), low=low, high=high)
    if not unit and scoring(context.narrator.scope, variable):
        unit = plain(context.say("unit.score"))
    if unit:
        return context.say(
            "step.unit", predictor=names(variable), amount=amount_of(context, exact(step.size), unit)
        )
    return context.say(
        "step.unitless", predictor=name_of_values(context.narrator, variable), amount=exact(step.size)
    )
