"""Models on the same rows, ranked by leave-one-out error on the response's original scale."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from reportgen.design.inverse import invert
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.models.appraisal import Appraisal, Questions, appraise, tabulate
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.linear.summary import LinearSummary
from reportgen.models.model import Model, fit_model
from reportgen.models.model_record import model_record
from reportgen.models.prepare import complete_rows, kept_terms, prepare
from reportgen.models.records import Record, sample_record
from reportgen.models.regression import models_at_steps
from reportgen.models.study import Study, shown_parts
from reportgen.spec.analyses import CompareOptions, RegressionOptions
from reportgen.stats.influence import Influence
from reportgen.terms.tree import Expression

Plan = RegressionOptions | CompareOptions


@dataclass(frozen=True, eq=False)
class Entry:
    """What is kept of each model; only the best keeps its rows."""

    plan: Plan
    response: Term
    terms: tuple[Term, ...]
    summary: LinearSummary
    record: Record
    loo_rmse: float | None
    unpredicted: int  # rows whose prediction does not exist or cannot be transformed back


@dataclass(frozen=True, eq=False)
class Comparison:
    options: CompareOptions
    shown: frozenset[str]
    sample: Sample
    original: Expression  # the response on the scale that the errors are measured on
    entries: tuple[Entry, ...]
    ranking: tuple[int, ...]
    best: Appraisal | None
    step_models: tuple[Appraisal, ...]
    is_reported: bool  # the best model already has its own section, on these rows


def compute_comparison(options: CompareOptions, study: Study) -> Comparison:
    plans = _plans(options, study)
    texts = list(dict.fromkeys(text for plan in plans for text in (plan.y, *plan.x)))
    terms = dict(zip(texts, study.terms(texts), strict=True))
    sample = complete_rows(study, plans, list(terms.values()), options.filter)
    entries: list[Entry] = []
    originals: set[Expression] = set()
    best = None
    for plan in plans:
        predictors = [terms[text] for text in plan.x]
        setup = prepare(study, plan, terms[plan.y], predictors, sample)
        if setup.family.law:
            hint = "请用 columns 并列这些模型，或用 hierarchical 检验嵌套的模型。"
            raise refuse(f"compare 只能比较线性回归，“{plan.y}”的模型却不是。", hint, quote="models")
        model = fit_model(setup, plan, kept_terms(study, plan.keep, predictors))
        originals.add(invert(model.design, model.design.response.expression).original)
        if len(originals) > 1:
            message = f"因变量“{plan.y}”与“{plans[0].y}”不能换算到同一尺度，无法比较。"
            hint = "各模型的因变量须是同一个变量，或它的可逆变换（如 ln、sqrt、1/y）。"
            raise refuse(message, hint, quote=plan.y)
        entries.append(_entry(plan, model))
        if _ranking(entries)[:1] == (len(entries) - 1,):
            best = model
    ranking = _ranking(entries)
    shown = shown_parts(study.style, options)
    return Comparison(
        options,
        shown,
        sample,
        originals.pop(),
        tuple(entries),
        ranking,
        appraise(best, Questions(rows_are_ordered=study.rows_are_ordered(options))) if best else None,
        models_at_steps(best, shown) if best else (),
        bool(options.models and ranking) and _own_size(entries[ranking[0]], study) == sample.size,
    )


def _plans(options: CompareOptions, study: Study) -> list[Plan]:
    if options.each:
        keys = options.each.order
        combinations = product(*(getattr(options.each, key) for key in keys))
        return [options.model_copy(update=dict(zip(keys, values, strict=True))) for values in combinations]
    plans: list[Plan] = [study.regression(name) for name in options.models]
    for name in options.models:
        if study.regression(name).absorb or study.regression(name).instruments:
            message = f"“{name}”用了 absorb 或 instruments，不能按留一法的预测误差比较。"
            raise refuse(message, "请用 columns 并列这些模型。", quote=name)
    if len({plan.filter for plan in plans}) > 1:
        hint = "模型须在相同的记录上比较，请让它们的 filter 一致。"
        raise refuse("要比较的模型各有不同的 filter。", hint, quote="models")
    return plans


def _entry(plan: Plan, model: Model) -> Entry:
    design = model.design
    back = invert(design, design.response.expression)
    misses = design.values(back.original) - back(Influence(inference_of(model).fit).left_out_predictions)
    unpredicted = int(np.isnan(misses).sum())
    error = None if unpredicted else float(np.hypot.reduce(misses) / np.sqrt(model.size))
    table = tabulate(model)
    assert isinstance(table.summary, LinearSummary)
    return Entry(plan, design.response, design.terms, table.summary, model_record(table), error, unpredicted)


def _ranking(entries: list[Entry]) -> tuple[int, ...]:
    """Errors are rounded, so that the same model reached twice ties and the earlier one wins."""
    errors = {
        index: float(f"{entry.loo_rmse:.10g}")
        for index, entry in enumerate(entries)
        if entry.loo_rmse is not None
    }
    return tuple(sorted(errors, key=errors.__getitem__))


def _own_size(entry: Entry, study: Study) -> int:
    return complete_rows(study, [entry.plan], [entry.response, *entry.terms]).size


def comparison_record(result: Comparison) -> Record:
    best = result.ranking[0] if result.ranking else None
    models = []
    for index, entry in enumerate(result.entries):
        plan = entry.plan
        models.append(
            {
                "id": plan.id if result.options.models else str(index + 1),
                "options": {
                    "y": plan.y,
                    "x": list(plan.x),
                    "intercept": plan.intercept,
                    "method": plan.method,
                },
                **(
                    model_record(result.best, result.shown) if result.best and index == best else entry.record
                ),
                "loo_rmse": entry.loo_rmse,
                "unpredicted": entry.unpredicted,
                "rank": result.ranking.index(index) + 1 if index in result.ranking else None,
            }
        )
    steps = [model_record(step) for step in result.step_models]
    return {"sample": sample_record(result.sample), "models": models, "best": best, "step_models": steps}
