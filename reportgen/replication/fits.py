"""A fitted model of any family, as the steps that fit it again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from reportgen.design.matrix import Design
from reportgen.design.scope import Term
from reportgen.models.likelihood.categorical import Multinomial, Ordinal
from reportgen.models.likelihood.counts import Counts
from reportgen.models.likelihood.cox import Cox
from reportgen.models.linear.instruments import FirstStage
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model
from reportgen.replication import steps
from reportgen.replication.part import Part
from reportgen.replication.steps import Fit, Nested, Note, Reference, Stepwise
from reportgen.spec.analyses import SelectionOptions
from reportgen.stats.collinearity import variance_inflation
from reportgen.terms.tree import KNOT_PERCENTILES, Call, Spline

_MOST_INFLATION = 9000  # SPSS drops a column whose tolerance is below 0.0001


def _spline_columns(part: Part, design: Design, term: Term) -> tuple[str, ...]:
    assert isinstance(term.expression, Spline)
    source, knots = part.number(term.expression.argument), design.knots[term]
    names = tuple(part.sheet.name_for((term, at), f"{source}_s{at}") for at in range(1, len(knots) - 1))
    part.add_once(steps.Spline(names, part.label(term), source, KNOT_PERCENTILES[len(knots)], knots))
    return (source, *names)


def column_name(part: Part, design: Design, column: int, is_implied: bool = False) -> str:
    regressor = design.regressors[column]
    if regressor.term in design.knots:
        return _spline_columns(part, design, regressor.term)[design.columns_of(regressor.term).index(column)]
    numbers = [part.number(expression) for expression in regressor.numeric]
    if not regressor.indicators:
        return numbers[0]
    indicators = []
    for name, level in regressor.indicators:
        groups = part.sheet.factor(part.scope, name)
        part.add_once(Reference(groups, groups.levels[design.codings[name].reference]))
        indicators.append((groups, groups.levels[level]))
    return part.product(indicators, numbers, is_implied)


def _formula_terms(part: Part, model: Model) -> dict[Term, tuple[str, ...]]:
    """The terms with factors that a model formula codes as we do.

    It omits a factor's reference level only if the term without that factor is in the model too.
    """
    design = model.design
    whole: dict[Term, tuple[list[str], list[str]]] = {}
    for term, columns in model.terms.items():
        if columns == design.columns_of(term) and term not in design.knots:
            first = design.regressors[columns[0]]
            factors = [part.sheet.factor(part.scope, name).name for name, _ in first.indicators]
            whole[term] = [part.number(expression) for expression in first.numeric], factors
    margins: set[frozenset[str]] = {frozenset()} if design.intercept else set()
    terms = {}
    for term, (numbers, factors) in sorted(whole.items(), key=lambda item: sum(map(len, item[1]))):
        variables = frozenset([*numbers, *factors])
        if len(variables) == len(numbers + factors) and all(
            variables - {name} in margins for name in factors
        ):
            margins.add(variables)
            terms[term] = (*numbers, *factors)
    return terms


def _with_outcome(part: Part, model: Model, fit: Fit) -> Fit:
    design, law = model.design, model.law
    if isinstance(law, Ordinal | Multinomial):
        outcomes = part.groups(design.response, design.sample)
        base = next(level for level in outcomes.levels if level.label == law.levels[0])
        return replace(fit, response=outcomes.name, outcomes=outcomes, base=base)
    if law and law.event:
        event = part.indicator(design.response, design.observed, design.sample)
        fit = replace(fit, response=event, response_label=f"{fit.response_label}（事件为“{law.event}”）")
    else:
        fit = replace(fit, response=part.number(design.response.expression))
    if isinstance(law, Counts) and law.exposure:
        return replace(fit, offset=part.number(Call("ln", law.exposure.expression)))
    if isinstance(law, Cox):
        strata = tuple(part.groups(term, design.sample).name for term in law.strata)
        return replace(fit, time=part.number(law.time.expression), strata=strata, ties=law.ties)
    return fit


def _is_ill_conditioned(model: Model) -> bool:
    if model.law:
        return False
    fit = inference_of(model).fit
    return any(variance_inflation(fit, [column]) > _MOST_INFLATION for column in model.slopes)


def _describe(part: Part, model: Model, title: str = "", by_formula: bool = True) -> Fit:
    """Adds the variables that the model needs to the part. Without `by_formula`, each column is one."""
    design = model.design
    implied = _formula_terms(part, model) if by_formula else {}
    columns: list[str] = []
    terms: list[tuple[str, ...]] = []
    for term, own in model.terms.items():
        names = [column_name(part, design, column, term in implied) for column in own]
        columns += names
        terms += [implied[term]] if term in implied else zip(names)
    clusters = model.errors.clusters
    fit = Fit(
        part.sheet.next_model(),
        title,
        model.setup.family.name,
        "",
        part.label(design.response),
        tuple(columns),
        tuple(terms),
        design.intercept,
        model.errors.kind,
        tuple(part.crossing(cluster.parts) for cluster in clusters),
        part.weighting,
        model.is_sound,
        _is_ill_conditioned(model),
        crossing=part.crossing(model.errors.variables) if len(clusters) > 1 else "",
    )
    if effects := model.setup.effects:
        absorbed = tuple(part.crossing(grouping.parts) for grouping in effects.groupings)
        fit = replace(fit, effects=absorbed, freedom=(effects.freedom.used, effects.freedom.nested))
    return fit


def _notes(part: Part, model: Model) -> Iterator[Note]:
    design = model.design
    if lost := dict.fromkeys(part.label(design.regressors[column].term) for column in model.dependent):
        yield Note("dependent", tuple(lost))
    if model.selection:
        yield Note("selected")
    if effects := model.setup.effects:
        yield Note("absorbed", tuple(grouping.label for grouping in effects.groupings))
    if len(model.errors.clusters) > 1 and design.intercept:
        yield Note("two_way")
    if not model.is_sound:
        yield Note("unsound")
    elif not model.errors.is_classical and any(
        estimate and estimate.std_error is None for estimate in model.coefficients.values()
    ):
        yield Note("unmeasured")


def _first_stages(part: Part, model: Model, stages: Sequence[FirstStage]) -> tuple[str, ...]:
    """Gives their columns."""
    for stage in stages:
        fit = _describe(part, stage.model, "第一阶段", by_formula=False)
        tested = tuple(column_name(part, stage.model.design, column) for column in stage.excluded)
        response = column_name(part, model.design, stage.column)
        part.add(replace(fit, response=response, tested=tested, test="instruments"))
    return fit.columns


def refit(part: Part, model: Model, title: str = "", by_formula: bool = True, **more: Any) -> Fit:
    """Adds the model to the part, after the variables that it needs. `more` are further fields of its Fit."""
    instruments = model.setup.instruments
    first = _first_stages(part, model, instruments.stages) if instruments else ()
    fit = _with_outcome(part, model, _describe(part, model, title, by_formula and not instruments))
    fit = replace(fit, instruments=first, **more)
    part.add(*_notes(part, model), fit)
    return fit


def compare_nested(part: Part, fits: Sequence[Fit]) -> None:
    if all(
        set(smaller.terms) < set(larger.terms) and smaller.is_sound and larger.is_sound and smaller.columns
        for smaller, larger in pairwise(fits)
    ):
        part.add(Nested(tuple(fits)))


def reselect(part: Part, model: Model, fit: Fit, options: SelectionOptions) -> None:
    """Where other programs select as we do: by F tests, one column at a time."""
    selection, design = model.selection, model.design
    if not selection or model.law or options.tolerance or any(len(group) > 1 for group in selection.groups):
        return
    candidates = [column for (column,) in selection.groups]
    kept = [column for column in selection.start[design.intercept :] if column not in candidates]
    if candidates:
        kept_names, names = (
            tuple(column_name(part, design, column, True) for column in own) for own in (kept, candidates)
        )
        part.add(Stepwise(fit, options.method, kept_names, names, options.p_enter, options.p_remove))
