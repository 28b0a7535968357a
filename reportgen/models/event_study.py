"""An event study: a coefficient for each period since the treatment began, beside the pooled estimate."""

from dataclasses import dataclass
from math import isclose

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.design.computed import EventPeriod, Treated
from reportgen.design.event_time import read_starts
from reportgen.design.scope import Term
from reportgen.errors import InputError, refuse
from reportgen.evidence import Estimate, Test
from reportgen.models.appraisal import Appraisal, Questions, appraise
from reportgen.models.model import fit_model
from reportgen.models.model_record import model_record
from reportgen.models.placebo import Placebo, check_size, run_placebo
from reportgen.models.prepare import complete_rows, prepare
from reportgen.models.records import Record, estimate_record, statistic_record
from reportgen.models.robustness import key_effect
from reportgen.models.study import Study
from reportgen.models.treatment import Cohorts
from reportgen.spec.analyses import EventStudyOptions, RegressionOptions

BASE = -1


@dataclass(frozen=True)
class Period:
    number: int
    term: Term
    estimate: Estimate
    is_pooled: bool  # with those beyond the window
    units: int  # that are observed in it


@dataclass(frozen=True, eq=False)
class EventStudy:
    options: EventStudyOptions
    pooled: Appraisal  # with one coefficient for all the periods after the start
    dynamic: Appraisal
    controls: list[Term]
    cohorts: Cohorts
    late_units: int  # that start after the sample ends, and so are controls
    since: Floats  # each row's periods since its start; −∞ without one
    periods: tuple[Period, ...]
    pre_trend: Test | None
    placebo: Placebo | None
    repeats_estimate: bool  # an earlier analysis has given the pooled one

    @property
    def earlier(self) -> list[Period]:
        return [period for period in self.periods if period.number < BASE]

    @property
    def later(self) -> list[Period]:
        return [period for period in self.periods if period.number > BASE]

    @property
    def has_pre_trend(self) -> bool:
        return self.dynamic.model.rejects(self.pre_trend)


def _plan(options: EventStudyOptions, study: Study) -> RegressionOptions:
    """Errors are clustered by unit unless the spec says otherwise (Bertrand, Duflo and Mullainathan 2004)."""
    keys = study.scope.panel_keys
    if keys is None:
        hint = "请在最外层写明个体和时期所在的列，如 panel: {id: 证券代码, time: 年份}。"
        raise refuse("事件研究只能用于面板数据。", hint, quote="event_study")
    own = [study.scope.find(key) or key for key in (keys.id, keys.time)]
    further = [text for text in options.absorb if (study.scope.find(text) or text) not in own]
    cluster = options.cluster or (() if "se" in options.model_fields_set else keys.id)
    given = options.model_dump(include={"y", "se", "filter"})
    return RegressionOptions.model_validate(
        given | {"x": [options.start], "absorb": [*own, *further], "cluster": cluster}
    )


def compute_event_study(options: EventStudyOptions, study: Study) -> EventStudy:
    plan, scope = _plan(options, study), study.scope
    panel = scope.panel
    assert panel is not None
    response, *controls = study.terms([options.y, *options.control])
    sample = complete_rows(study, [plan], [response, *controls])
    check_size(options.placebo or 0, sample.size)
    rows = sample.rows
    starts = read_starts(scope, panel, options.start)
    last = int(panel.periods[rows].max())
    is_late = np.isfinite(starts) & (starts > last)
    starts = np.where(is_late, np.inf, starts)
    since = panel.periods - starts
    low, high = options.window
    named = Treated(scope.find(options.start) or options.start, is_named=True)
    twin = next((name for name, recipe in scope.derivations.items() if recipe == named), "")

    def dummy(number: int | None, marked: Mask) -> Term:
        is_pooled = number is not None and bool((since[rows][marked[rows]] != number).any())
        recipe = EventPeriod(f"{options.id} {last}", number, is_pooled, marked, twin)
        return Term("treated" if number is None else f"period({number})", scope.computed(recipe))

    def fitted(terms: list[Term]) -> Appraisal:
        model = fit_model(prepare(study, plan, response, [*terms, *controls], sample), plan, [])
        if any(term not in model.terms for term in terms):
            raise _unidentified(options, starts[rows], since[rows])
        return appraise(model, Questions([term.expression for term in terms], rows_are_ordered=False))

    pooled = fitted([dummy(None, since >= 0)])
    if pooled.treatment is None or pooled.treatment.cohorts is None:
        raise _unidentified(options, starts[rows], since[rows])
    binned = np.where(np.isfinite(since), since.clip(low, high), BASE)
    numbers = [number for number in np.unique(binned[rows]).astype(int).tolist() if number != BASE]
    terms = {number: dummy(number, binned == number) for number in numbers}
    dynamic = fitted(list(terms.values()))
    model = dynamic.model
    periods = []
    for number, term in terms.items():
        estimate, own = model.coefficient(model.terms[term][0]), rows[binned[rows] == number]
        assert estimate is not None
        is_pooled = bool((since[own] != number).any())
        periods.append(Period(number, term, estimate, is_pooled, panel.extent(own).units))
    return EventStudy(
        options,
        pooled,
        dynamic,
        controls,
        pooled.treatment.cohorts,
        len(np.unique(panel.units[rows][is_late[rows]])),
        since,
        tuple(periods),
        model.test([term for number, term in terms.items() if number < BASE]) if numbers[0] < BASE else None,
        run_placebo(pooled.model, starts[rows], options, study.progress) if options.placebo else None,
        any(_has_same_estimate(pooled, earlier) for earlier in study.main_models.values()),
    )


def _has_same_estimate(pooled: Appraisal, other: Appraisal) -> bool:
    first, second = (effect and effect.estimate for effect in map(key_effect, (pooled, other)))
    return bool(first and second and isclose(first.value, second.value))


def _unidentified(options: EventStudyOptions, starts: Floats, since: Floats) -> InputError:
    if not (since >= 0).any():
        cause, hint = "样本期内没有任何个体受到处理", "请核对 start 与 panel 的 time 是否用同一种写法。"
    elif not (since == BASE).any():
        cause, hint = "没有哪个受处理的个体有处理前1期（基期）的观测", "请核对 start 和 filter。"
    elif np.ptp(np.nan_to_num(starts, posinf=1e9)) == 0:
        cause, hint = "所有个体在同一时期受到处理，没有对照组", f"从未受处理的个体，“{options.start}”请留空。"
    else:
        cause = "某些相对时期与固定效应完全共线"
        hint = "没有从未受处理的个体时，请缩小 window，使两端各合并几期；也请核对 absorb 是否已吸收了处理。"
    return refuse(f"按“{options.start}”无法估计事件研究：{cause}。", hint, quote=options.start)


def event_study_record(result: EventStudy) -> Record:
    record = model_record(result.dynamic)
    if result.pre_trend:
        verdict = "failed" if result.has_pre_trend else "passed"
        check = {"name": "pre_trend", **statistic_record(result.pre_trend), "size": None, "verdict": verdict}
        record["checks"] = [*record["checks"], check]
    return record | {
        "base": BASE,
        "periods": [
            {
                "period": period.number,
                **estimate_record(period.estimate),
                "pooled": period.is_pooled,
                "units": period.units,
            }
            for period in result.periods
        ],
        "late_units": result.late_units,
        "pooled": model_record(result.pooled),
        "placebo": result.placebo.record() if result.placebo else None,
    }
