"""Models on the same rows, ranked by leave-one-out error on the response's original scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from reportgen.analyses.contract import Presentation, Record, Study, shown_parts
from reportgen.analyses.model.diagnosis import Diagnosis, diagnose
from reportgen.analyses.model.fitting import Model, fit_model, kept_terms, read_errors
from reportgen.analyses.model.records import model_record, sample_record
from reportgen.analyses.parts.diagnostics import report_diagnostics
from reportgen.analyses.parts.results import report_model
from reportgen.analyses.parts.selection import method_sentence, report_selection
from reportgen.analyses.parts.view import View, listing
from reportgen.analyses.parts.worked import report_worked_steps
from reportgen.design.inverse import invert
from reportgen.design.matrix import build_design
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.document.nodes import Table
from reportgen.document.text import Run, Text, literal
from reportgen.errors import refuse
from reportgen.spec.analyses import CompareOptions, RegressionOptions, SelectionOptions
from reportgen.stats.influence import Influence
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import join
from reportgen.wording.numbers import UNDEFINED, Number
from reportgen.wording.voice import Heading, Voice, decimal, paragraph, row

Plan = RegressionOptions | CompareOptions


@dataclass(frozen=True, eq=False)
class Entry:
    """What is kept of each model; only the best keeps its rows."""

    plan: Plan
    response: Term
    terms: tuple[Term, ...]
    record: Record
    loo_rmse: float | None
    unpredicted: int  # rows whose prediction does not exist or cannot be transformed back


@dataclass(frozen=True, eq=False)
class Result:
    options: CompareOptions
    sample: Sample
    original: Expression
    entries: tuple[Entry, ...]
    ranking: tuple[int, ...]
    best: Model | None
    diagnosis: Diagnosis | None
    is_reported: bool  # the best model already has its own section, on these rows


def _plans(options: CompareOptions, study: Study) -> list[Plan]:
    if options.each:
        keys = options.each.order
        combinations = product(*(getattr(options.each, key) for key in keys))
        return [options.model_copy(update=dict(zip(keys, values, strict=True))) for values in combinations]
    plans = [study.regression(name) for name in options.models]
    if len({plan.filter for plan in plans}) > 1:
        raise refuse(
            "要比较的模型各有不同的 filter。",
            "模型须在相同的记录上比较，请让它们的 filter 一致。",
            quote="models",
        )
    return list(plans)


def compute(options: CompareOptions, study: Study) -> Result:
    plans = _plans(options, study)
    texts = list(dict.fromkeys(text for plan in plans for text in (plan.y, *plan.x)))
    terms = dict(zip(texts, study.terms(texts), strict=True))
    clusters = [variable for plan in plans for variable in read_errors(study, plan).variables]
    sample = select_rows(
        study.scope, list(terms.values()), study.filters(plans[0].filter, options.filter), clusters
    )
    entries: list[Entry] = []
    originals: set[Expression] = set()
    best, lowest = None, np.inf
    for plan in plans:
        response, predictors = terms[plan.y], [terms[text] for text in plan.x]
        design = build_design(sample, response, predictors, plan.intercept)
        model = fit_model(
            design, plan, kept_terms(study, plan.keep, predictors), read_errors(study, plan), study.alpha
        )
        back = invert(design, response.expression)
        originals.add(back.original)
        if len(originals) > 1:
            hint = "各模型的因变量须是同一个变量，或它的可逆变换（如 ln、sqrt、1/y）。"
            raise refuse(
                f"因变量“{plan.y}”与“{plans[0].y}”不能换算到同一尺度，无法比较。", hint, quote=plan.y
            )
        misses = design.values(back.original) - back(Influence(model.fit).left_out_predictions)
        unpredicted = int(np.isnan(misses).sum())
        error = None if unpredicted else float(np.hypot.reduce(misses) / np.sqrt(sample.size))
        entries.append(Entry(plan, response, tuple(predictors), model_record(model), error, unpredicted))
        if error is not None and _rounded(error) < lowest:
            best, lowest = model, _rounded(error)
    errors = {
        index: _rounded(entry.loo_rmse) for index, entry in enumerate(entries) if entry.loo_rmse is not None
    }
    ranking = tuple(sorted(errors, key=errors.__getitem__))
    is_reported = bool(options.models and ranking) and _own_rows(entries[ranking[0]], study) == sample.size
    return Result(
        options,
        sample,
        originals.pop(),
        tuple(entries),
        ranking,
        best,
        diagnose(best, study.rows_are_ordered(options)) if best else None,
        is_reported,
    )


def _rounded(error: float) -> float:
    """So that the same model reached twice ties, and the earlier one wins."""
    return float(f"{error:.10g}")


def _own_rows(entry: Entry, study: Study) -> int:
    plan = entry.plan
    return select_rows(
        study.scope,
        [entry.response, *entry.terms],
        study.filters(plan.filter),
        read_errors(study, plan).variables,
    ).size


def record(result: Result) -> Record:
    best = result.ranking[0] if result.ranking else None
    models = []
    for index, entry in enumerate(result.entries):
        plan = entry.plan
        options = {"y": plan.y, "x": list(plan.x), "intercept": plan.intercept, "method": plan.method}
        own = model_record(result.best, result.diagnosis) if index == best and result.best else entry.record
        name = plan.id if result.options.models else str(index + 1)
        models.append(
            {
                "id": name,
                "options": options,
                **own,
                "loo_rmse": entry.loo_rmse,
                "unpredicted": entry.unpredicted,
            }
        )
    return {"sample": sample_record(result.sample), "models": models, "best": best}


def _name(result: Result, voice: Voice, index: int) -> Text:
    plan = result.entries[index].plan
    if result.options.models:
        return voice.say("model.named", name=plan.title or plan.id)
    return voice.say("model.number", number=index + 1)


def _marked(number: Number, mark: str) -> Number:
    return Number(number.value, (*number.text, Run(mark, script="sup", unbroken=True))) if mark else number


def _set_name(index: int) -> str:
    return chr(ord("A") + index % 26) + (str(index // 26) if index >= 26 else "")


def _table(result: Result, voice: Voice) -> Table:
    entries, numbers = result.entries, voice.numbers
    sets = list(dict.fromkeys(entry.terms for entry in entries))
    by_method = len({entry.plan.method for entry in entries}) > 1
    mse, error = (
        numbers.column(e.record["model"]["mse"] for e in entries),
        numbers.column((e.loo_rmse for e in entries), 4),
    )
    body = []
    for index, entry in enumerate(entries):
        fit, mark = entry.record["model"], "" if entry.plan.intercept else "a"
        body.append(
            row(
                literal(entry.plan.title or entry.plan.id) if result.options.models else index + 1,
                voice.names(entry.response.expression),
                _set_name(sets.index(entry.terms)),
                *[voice.say(f"method.{entry.plan.method}")] * by_method,
                voice.say("cell.with" if entry.plan.intercept else "cell.without"),
                fit["df_model"],
                *(_marked(numbers.r2(fit[name]), mark) for name in ("r2", "adj_r2")),
                mse(fit["mse"]),
                numbers.statistic(fit["cp"], 2),
                voice.say("cell.unpredicted", count=entry.unpredicted)
                if entry.unpredicted
                else error(entry.loo_rmse),
                result.ranking.index(index) + 1 if index in result.ranking else UNDEFINED,
            )
        )
    headings: list[Heading] = [("model", "left"), ("response", "left"), ("predictors", "center")]
    if by_method:
        headings.append(("method", "left"))
    headings.append(("intercept", "center"))
    headings += decimal("term_count", "r2", "adjusted_r2", "mse", "cp", "loo_rmse", "rank")
    legend = [
        voice.say(
            "compare.set",
            letter=_set_name(index),
            predictors=listing(voice, [voice.names(term.expression) for term in terms], 24),
        )
        for index, terms in enumerate(sets)
    ]
    notes = [
        voice.say("note.comparison", sets=join(legend, "；"), response=voice.axis(result.original)),
        voice.say("note.uncentred_mark") if not all(entry.plan.intercept for entry in entries) else (),
        voice.say("note.unpredicted") if any(entry.unpredicted for entry in entries) else (),
    ]
    return voice.table(
        "comparison", headings, body, notes, response=voice.names(result.original), n=result.sample.size
    )


def _verdict(result: Result, voice: Voice) -> list[Text]:
    if not result.ranking:
        return [voice.say("compare.none")]
    error = voice.numbers.column((entry.loo_rmse for entry in result.entries), 4)
    places = [
        voice.say(
            key,
            model=_name(result, voice, index),
            response=voice.names(result.entries[index].response.expression),
            rmse=error(result.entries[index].loo_rmse),
        )
        for key, index in zip(("compare.best", "compare.second"), result.ranking, strict=False)
    ]
    return places


def _selects(plans: Sequence[SelectionOptions]) -> list[SelectionOptions]:
    return [plan for plan in plans if plan.method != "enter"]


def present(result: Result, voice: Voice) -> Presentation:
    options, original = result.options, voice.names(result.original)
    presentation = Presentation(
        options.id, voice.say("title.compare", response=original), samples=[((), result.sample)]
    )
    selecting = _selects([entry.plan for entry in result.entries])
    presentation.variables += [
        term.expression for entry in result.entries for term in (entry.response, *entry.terms)
    ]
    presentation.methods += [
        *(method_sentence(voice, plan) for plan in selecting),
        voice.say("methods.compare"),
    ]
    table, verdict = _table(result, voice), _verdict(result, voice)
    unranked = len(result.entries) - len(result.ranking)
    lead = paragraph(
        voice.say("compare.lead", count=len(result.entries), n=result.sample.size, table=table),
        voice.say("compare.why", response=original),
        voice.say("compare.unranked", count=unranked) if unranked else (),
    )
    after = [
        *verdict,
        voice.say("compare.conditional") if selecting else (),
        voice.say("compare.reported") if result.is_reported else (),
    ]
    presentation.sections += voice.section("comparison", [*lead, table, *paragraph(*after)])
    presentation.findings += [voice.say("finding.compare", count=len(result.entries)), verdict[0]]
    if result.best is None or result.is_reported:
        return presentation
    view, plan = (
        View(voice, result.best, shown_parts(voice.style, options)),
        result.entries[result.ranking[0]].plan,
    )
    presentation.sections += [
        *report_selection(view, plan, presentation),
        *voice.section(
            "best_model", report_model(view, presentation), model=_name(result, voice, result.ranking[0])
        ),
        *report_diagnostics(view, result.diagnosis, presentation),
        *report_worked_steps(view),
    ]
    if not result.best.selection:
        presentation.cautions.append(voice.say("caution.compared"))
    return presentation
