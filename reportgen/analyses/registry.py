"""The kind that serves each type of options. mypy checks that none is missing or mismatched."""

from dataclasses import dataclass

from reportgen.analyses import (
    baseline,
    columns,
    compare,
    correlation,
    describe,
    event_study,
    hierarchical,
    mediation,
    moderation,
    regression,
    roc,
    scales,
    subsets,
    survival,
    univariable,
)
from reportgen.analyses.kind import Computed
from reportgen.analyses.weighting import check_preparations, weighted_study
from reportgen.design.weighting import Weighting
from reportgen.models.columns import from_regression
from reportgen.models.records import Record
from reportgen.models.study import Study, shown_parts
from reportgen.sections.contribution import Chapter
from reportgen.sections.weighting import with_weighting
from reportgen.spec import analyses as spec
from reportgen.wording.narrator import Narrator

# A path is the user's machine's business; the rest is prose.
_UNRECORDED_OPTIONS = {"id", "kind", "title", "comment", "captions", "predict"}


@dataclass(frozen=True, eq=False)
class Outcome:
    options: spec.Analysis
    computed: Computed
    weighting: Weighting | None
    shares_weights: bool  # with every other analysis

    def record(self) -> Record:
        options = self.options
        given = options.model_dump(mode="json", exclude=_UNRECORDED_OPTIONS)
        return {"id": options.id, "kind": options.kind, "options": given, **self.computed.record()}

    def word(self, narrator: Narrator) -> Chapter:
        shown = shown_parts(narrator.style, self.options)
        if (weighting := self.weighting) is None:
            return self.computed.word(narrator.for_analysis(self.options.id, shown))
        is_tally = weighting.kind == "frequency"
        narrator = narrator.for_analysis(self.options.id, shown if is_tally else shown - {"histograms"})
        narrator = narrator.weighted(weighting, with_note=not (is_tally and self.shares_weights))
        return with_weighting(narrator, self.computed.word(narrator), weighting, self.shares_weights)


def run_analysis(options: spec.Analysis, study: Study) -> Outcome:
    weighted = weighted_study(study, options)
    computed = _compute(options, weighted)
    check_preparations(study, weighted)
    is_shared = all(other.weights == options.weights for other in study.analyses.values())
    return Outcome(options, computed, weighted.scope.weighting, is_shared)


def _compute(options: spec.Analysis, study: Study) -> Computed:
    match options:
        case spec.RegressionOptions() if options.by:
            return columns.KIND.run(from_regression(options), study)
        case spec.RegressionOptions():
            return regression.KIND.run(options, study)
        case spec.DescribeOptions():
            return describe.KIND.run(options, study)
        case spec.BaselineOptions():
            return baseline.KIND.run(options, study)
        case spec.CorrelationOptions():
            return correlation.KIND.run(options, study)
        case spec.UnivariableOptions():
            return univariable.KIND.run(options, study)
        case spec.SurvivalOptions():
            return survival.KIND.run(options, study)
        case spec.EventStudyOptions():
            return event_study.KIND.run(options, study)
        case spec.RocOptions():
            return roc.KIND.run(options, study)
        case spec.ScalesOptions():
            return scales.KIND.run(options, study)
        case spec.SubsetsOptions():
            return subsets.KIND.run(options, study)
        case spec.CompareOptions():
            return compare.KIND.run(options, study)
        case spec.HierarchicalOptions():
            return hierarchical.KIND.run(options, study)
        case spec.ModerationOptions():
            return moderation.KIND.run(options, study)
        case spec.MediationOptions():
            return mediation.KIND.run(options, study)
        case spec.ColumnsOptions():
            return columns.KIND.run(options, study)
