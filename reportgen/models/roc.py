"""`kind: roc`: the curves of markers and models on one sample, with areas, cut-offs and comparisons."""

from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.event import Event, outcome_values, plain_event, read_event
from reportgen.design.matrix import is_constant, split_term
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.models.likelihood.fitting import fit_of
from reportgen.models.likelihood.logistic import Logistic
from reportgen.models.model import Model, fit_model
from reportgen.models.prepare import complete_rows, kept_terms, prepare
from reportgen.models.records import Record, sample_record
from reportgen.models.study import Study
from reportgen.spec.analyses import RegressionOptions, RocOptions
from reportgen.stats.descriptives import with_exact_ties
from reportgen.stats.roc import Area as Area
from reportgen.stats.roc import Cutoff as Cutoff
from reportgen.stats.roc import Roc


@dataclass(frozen=True, eq=False)
class Curve:
    source: Term | Model  # a model's score is its fitted probability
    name: str  # as in the spec
    roc: Roc  # in the direction that the spec gave
    area: Area
    expects_low: bool = False  # the spec says that low values predict the event
    cutoffs: tuple[Cutoff, ...] = ()  # in the marker's own units, rising
    positive_level: str = ""  # of a marker with two levels
    title: str = ""  # of a model

    @property
    def is_reversed(self) -> bool:
        """The data point the other way. The area stays as it is, and the cut-offs follow the data."""
        return isinstance(self.source, Term) and self.area.value < 0.5 - 1e-12

    @property
    def cutoff(self) -> Cutoff | None:
        """Of those that tie, the one whose sensitivity and specificity are nearest each other."""
        return min(
            self.cutoffs, key=lambda cut: round(abs(cut.sensitivity - cut.specificity), 12), default=None
        )

    @property
    def flags_low(self) -> bool:
        return self.expects_low != self.is_reversed


@dataclass(frozen=True)
class Comparison:
    first: Curve
    second: Curve
    difference: Area

    def larger_first(self) -> "Comparison":
        own = self.difference
        if own.value >= 0:
            return self
        low, high = (None if limit is None else -limit for limit in (own.high, own.low))
        test = own.test and replace(own.test, statistic=-own.test.statistic)
        return Comparison(self.second, self.first, Area(-own.value, own.std_error, low, high, test))


@dataclass(frozen=True, eq=False)
class Curves:
    sample: Sample
    response: Term
    event: Event
    curves: tuple[Curve, ...]
    comparisons: tuple[Comparison, ...]

    @property
    def markers(self) -> list[Term]:
        return [curve.source for curve in self.curves if isinstance(curve.source, Term)]

    @property
    def models(self) -> dict[Curve, Model]:
        return {curve: curve.source for curve in self.curves if isinstance(curve.source, Model)}


def compute(options: RocOptions, study: Study) -> Curves:
    response, *markers = terms = study.terms([options.y, *options.x])
    for position, term in enumerate(terms):
        if term in terms[:position]:
            raise refuse(f"“{term.name}”写了两次。", "请把多余的一个从 x 中删去。", quote=term.name)
    lower = study.terms(options.lower)
    for term in lower:
        if term not in markers:
            raise refuse(f"lower 中的“{term.name}”不在 x 中。", "请把它也写进 x，或删去。", quote=term.name)
    plans = [study.regression(name) for name in options.models]
    modelled = [term for plan in plans for term in study.terms([plan.y, *plan.x])]
    sample = complete_rows(study, plans, [*terms, *modelled], options.filter)
    event = read_event(sample, response, options.event or next((plan.event for plan in plans), ""))
    curves = tuple(_marker_curve(sample, event, term, term in lower, study.alpha) for term in markers)
    curves += tuple(_model_curve(study, plan, sample, event) for plan in plans)
    comparisons = tuple(
        Comparison(first, second, first.roc.minus(second.roc, study.alpha))
        for first, second in combinations(curves, 2)
    )
    return Curves(sample, response, event, curves, comparisons)


def _marker_values(sample: Sample, term: Term) -> tuple[Floats, list[str]]:
    """With the names of 0 and 1, if it is a factor."""
    if not split_term(sample.scope, term.expression)[1]:
        return with_exact_ties(sample.values(term)), []
    values = outcome_values(sample, term) if sample.scope.factor(term.expression) else None
    if values is None or len(values.names) > 2:
        hint = "若它是等级，请在 variables 中写 type: numeric（文字等级还要用 levels 写明顺序）。"
        raise refuse(f"指标“{term.name}”是分类变量，取值没有高低之分。", hint, quote=term.name)
    positive = plain_event(values)
    is_flipped = positive == 0
    scores = 1 - values.index if is_flipped else values.index
    return scores.astype(float), values.names[::-1] if is_flipped else values.names


def _marker_curve(sample: Sample, event: Event, term: Term, expects_low: bool, alpha: float) -> Curve:
    values, levels = _marker_values(sample, term)
    if is_constant(values):
        message = f"指标“{term.name}”在用于分析的{sample.size}行中取值都相同，画不出ROC曲线。"
        raise refuse(message, "请把它从 x 中删去，或检查筛选条件。", quote=term.name)
    roc = Roc(-values if expects_low else values, event.occurred)
    curve = Curve(term, term.name, roc, roc.area(alpha), expects_low)
    cutoffs = (Roc(-roc.scores, event.occurred) if curve.is_reversed else roc).best_cutoffs()
    if curve.flags_low:
        cutoffs = tuple(
            replace(cut, value=-cut.value, below=-cut.above, above=-cut.below) for cut in reversed(cutoffs)
        )
    return replace(curve, cutoffs=cutoffs, positive_level=levels[not curve.flags_low] if levels else "")


def _model_curve(study: Study, plan: RegressionOptions, sample: Sample, event: Event) -> Curve:
    response, *terms = study.terms([plan.y, *plan.x])
    setup = prepare(study, plan, response, terms, sample)
    law = setup.family.law
    if not isinstance(law, Logistic):
        hint = "models 中只能写 family: logistic 的回归分析。"
        raise refuse(f"“{plan.id}”不是二分类 logistic 回归。", hint, quote=plan.id)
    if plan.cluster:
        message = f"“{plan.id}”用了 cluster，而DeLong法以各行相互独立为前提。"
        raise refuse(message, "请把它从 models 中删去。", quote=plan.id)
    if not np.array_equal(setup.design.observed, event.occurred):
        raise refuse(f"“{plan.id}”预测的事件与本分析的不同。", "请让两处的 y 和 event 一致。", quote=plan.id)
    model = fit_model(setup, plan, kept_terms(study, plan.keep, terms))
    if not model.slopes or not fit_of(model).is_sound:
        cause = "没有得到有限的估计" if model.slopes else "不含任何自变量"
        message = f"在各曲线共用的{sample.size}行上，“{plan.id}”{cause}，画不出ROC曲线。"
        raise refuse(message, "请先按该模型的结果修改它，或把它从 models 中删去。", quote=plan.id)
    roc = Roc(law.expected(law.predictor(model)), event.occurred)
    return Curve(model, plan.id, roc, roc.area(study.alpha), cutoffs=roc.best_cutoffs(), title=plan.title)


def _inference_record(area: Area) -> Record:
    return {
        "std_error": area.std_error,
        "statistic": area.test.statistic if area.test else None,
        "p_value": area.test.p_value if area.test else None,
    }


def _curve_record(curve: Curve) -> Record:
    return {
        "term": curve.name,
        "is_model": isinstance(curve.source, Model),
        "auc": curve.area.value,
        "auc_low": curve.area.low,
        "auc_high": curve.area.high,
        **_inference_record(curve.area),
        "reversed": curve.is_reversed,
        "positive": "below" if curve.flags_low else "above",
        "cutoff_count": len(curve.cutoffs),
        "cutoffs": [
            {
                "value": cut.value,
                "sensitivity": cut.sensitivity,
                "specificity": cut.specificity,
                "youden": cut.youden,
            }
            for cut in curve.cutoffs
        ],
    }


def record(result: Curves) -> Record:
    events, size = result.event.count, result.sample.size
    return {
        "sample": sample_record(result.sample),
        "event": result.event.name,
        "events": events,
        "event_percent": 100 * events / size,
        "non_events": size - events,
        "curves": list(map(_curve_record, result.curves)),
        "comparisons": [
            {
                "terms": [comparison.first.name, comparison.second.name],
                "difference": comparison.difference.value,
                "ci_low": comparison.difference.low,
                "ci_high": comparison.difference.high,
                **_inference_record(comparison.difference),
            }
            for comparison in result.comparisons
        ],
    }
