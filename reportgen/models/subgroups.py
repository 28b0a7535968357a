"""One variable's estimate within each level of some factors, and whether it differs between them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.design.evaluate import Centres
from reportgen.design.matrix import build_design, is_two_valued, split_term
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.errors import InputError, refuse
from reportgen.evidence import Estimate, Test
from reportgen.models.comparisons import grouping_of
from reportgen.models.findings.values import Size
from reportgen.models.model import Model, enter
from reportgen.models.records import Record, estimate_record, statistic_record
from reportgen.models.study import Study
from reportgen.spec.analyses import RegressionOptions
from reportgen.stats.checks import FEWEST_PER_PARAMETER
from reportgen.terms.tree import Binary, column_names, logged

MAX_ROWS = 35  # of the forest plot, besides the whole sample's


@dataclass(frozen=True)
class Subgroup:
    level: str | None  # None is the whole sample
    size: int
    events: int | None  # in a family that has them
    estimate: Estimate | None  # of the coefficient
    effect: Size | None  # of one step: a ratio, or in a linear model a difference


@dataclass(frozen=True)
class Split:
    term: Term
    subgroups: tuple[Subgroup, ...]
    interaction: Test | None


@dataclass(frozen=True, eq=False)
class Subgroups:
    exposure: Term
    step: float
    overall: Subgroup
    splits: tuple[Split, ...]


def analyse_subgroups(model: Model, options: RegressionOptions, study: Study) -> Subgroups:
    exposure = _exposure(model, options, study)
    per = study.scope.declaration(exposure.expression).per
    step = per if per and not logged(exposure.expression) else 1  # that of a logarithm is a percentage
    terms = list(dict.fromkeys(study.terms(options.subgroups)))
    levels = [_levels(model, exposure, term, study, options.filter) for term in terms]
    if (count := len(terms) + sum(map(len, levels))) > MAX_ROWS:
        message = f"亚组的森林图将有{count}行，超过了{MAX_ROWS}行的上限。"
        raise refuse(message, "请减少亚组变量，或合并水平。", quote="subgroups")
    splits = tuple(
        Split(
            term,
            tuple(
                _subgroup(model, level, rows, fit_subgroup(model, rows, exposure), exposure, step)
                for level, rows in own.items()
            ),
            _interaction(model, np.any(list(own.values()), axis=0), exposure, term),
        )
        for term, own in zip(terms, levels, strict=True)
    )
    overall = _subgroup(model, None, np.ones(model.size, bool), model, exposure, step)
    return Subgroups(exposure, step, overall, splits)


def scant_events(model: Model, result: Subgroups) -> int | None:
    """The events of the subgroup that has fewest, if a whole model with so few would be warned of."""
    counts = [own.events for split in result.splits for own in split.subgroups if own.events is not None]
    return min(counts) if counts and min(counts) < FEWEST_PER_PARAMETER * len(model.slopes) else None


def _exposure(model: Model, options: RegressionOptions, study: Study) -> Term:
    (exposure,) = study.terms(options.focus or options.x)
    if exposure not in model.terms:
        message = f"“{exposure.name}”不在最终的模型中，无法做亚组分析。"
        raise refuse(message, "请照 x 中的写法写 focus；筛选自变量时，把它写进 keep。", quote="subgroups")
    names = set(column_names(exposure.expression))
    is_shared = any(names & set(column_names(term.expression)) for term in model.terms if term != exposure)
    if is_shared or len(model.design.columns_of(exposure)) > 1:
        message = f"“{exposure.name}”在模型中不止一个系数，各亚组无法用一个估计值概括。"
        hint = "亚组分析的 focus 须是定量或两水平的变量，且不在乘积、乘方或样条中；可用 filter 选出两个水平。"
        raise refuse(message, hint, quote="subgroups")
    if any(key.equation for key in model.coefficients):
        message = "多分类 logistic 回归的每个结局各有一个系数，不能做亚组分析。"
        raise refuse(message, "请用 filter 选出两种结局，改用 family: logistic。", quote="subgroups")
    return exposure


def _levels(model: Model, exposure: Term, term: Term, study: Study, own_filter: str) -> dict[str, Mask]:
    """Each level's rows among the model's. A row that lacks the factor is in none."""
    whole, scope = model.design.sample, study.scope
    used = column_names(exposure.expression, model.design.response.expression)
    if set(used) & set(column_names(term.expression)):
        message = f"亚组变量“{term.name}”就是结局或所研究的因素。"
        raise refuse(message, "请把它从 subgroups 中删去。", quote="subgroups")
    is_known = np.isin(whole.rows, select_rows(scope, [term], study.filters(own_filter)).rows)
    sample = replace(whole, rows=whole.rows[is_known])
    is_numeric = not split_term(scope, term.expression)[1]
    if (
        sample.size
        and not scope.factor(term.expression)
        and not (is_numeric and is_two_valued(sample.values(term)))
    ):
        hint = "请在 variables 中写 type: categorical，或在 derive 中用 cut 分组。"
        raise refuse(f"亚组变量“{term.name}”不是分类变量。", hint, quote="subgroups")
    grouping = grouping_of(sample, term)
    if len(grouping.levels) < 2:
        message = f"亚组变量“{term.name}”在用于分析的行中不足两种取值。"
        raise refuse(message, "请把它从 subgroups 中删去，或检查筛选条件。", quote="subgroups")
    if len(grouping.levels) > MAX_ROWS:
        message = f"亚组变量“{term.name}”有{len(grouping.levels)}个水平，森林图放不下。"
        raise refuse(message, "请用 levels 合并水平。", quote="subgroups")
    index = np.full(whole.size, -1)
    index[is_known] = grouping.index
    return {level: index == position for position, level in enumerate(grouping.levels)}


def _refit(model: Model, rows: Mask, terms: Sequence[Term]) -> Model | None:
    """With the whole sample's references and centring. None if these rows are too few, or of one outcome."""
    whole = model.design

    def read_response(sample: Sample, response: Term, centres: Centres) -> Floats:
        centres.update(whole.centres)
        return model.setup.family.read_response(sample, response, centres)

    sample = replace(whole.sample, rows=whole.sample.rows[rows])
    try:
        design = build_design(sample, whole.response, terms, whole.intercept, whole.sample, read_response)
        return enter(replace(model.setup, design=design))
    except InputError:
        return None


def fit_subgroup(model: Model, rows: Mask, exposure: Term) -> Model | None:
    """The exposure comes last, so that it is the one left out where a subgroup cannot tell it from others."""
    return _refit(model, rows, [*(term for term in model.terms if term != exposure), exposure])


def fit_interaction(model: Model, rows: Mask, exposure: Term, factor: Term) -> tuple[Model, Term] | None:
    """The model with the factor and its product with the exposure, and that product."""
    product = Term(f"{exposure.name} * {factor.name}", Binary("*", exposure.expression, factor.expression))
    full = _refit(model, rows, list(dict.fromkeys([*model.terms, factor, product])))
    return (full, product) if full and product in full.terms else None


def _subgroup(
    whole: Model, level: str | None, rows: Mask, own: Model | None, exposure: Term, step: float
) -> Subgroup:
    law = whole.law
    events = int(whole.design.observed[rows].sum()) if law and law.event else None
    estimate = own.coefficient(own.terms[exposure][0]) if own and exposure in own.terms else None
    effect = None
    if estimate and estimate.low is not None and estimate.high is not None:
        effect = (
            whole.setup.family.scale_effect(whole.design, estimate, step)
            if law
            else Size("difference", step * estimate.value, step * estimate.low, step * estimate.high)
        )
    if effect is None or (law and not (effect.low and effect.high and math.isfinite(effect.high))):
        return Subgroup(level, int(rows.sum()), events, None, None)
    return Subgroup(level, int(rows.sum()), events, estimate, effect)


def _interaction(model: Model, rows: Mask, exposure: Term, factor: Term) -> Test | None:
    """What the product adds to the model with both its parts."""
    if (fitted := fit_interaction(model, rows, exposure, factor)) is None:
        return None
    full, product = fitted
    return model.setup.family.compare_nested(full, full.terms[product]).test


def _subgroup_record(subgroup: Subgroup) -> Record:
    effect = subgroup.effect
    return {
        "level": subgroup.level,
        "n": subgroup.size,
        "events": subgroup.events,
        **estimate_record(subgroup.estimate),
        "effect": effect and effect.value,
        "effect_low": effect and effect.low,
        "effect_high": effect and effect.high,
    }


def subgroups_record(result: Subgroups) -> Record:
    return {
        "term": result.exposure.name,
        "step": result.step,
        "overall": _subgroup_record(result.overall),
        "factors": [
            {
                "term": split.term.name,
                "groups": list(map(_subgroup_record, split.subgroups)),
                "interaction": statistic_record(split.interaction),
            }
            for split in result.splits
        ],
    }
