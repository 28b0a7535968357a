"""The kind that serves each type of options. mypy checks that none is missing or mismatched."""

from dataclasses import dataclass

from reportgen.analyses.kind import Computed
from reportgen.analyses.weighting import check_preparations, weighted_study
from reportgen.design.weighting import Weighting
from reportgen.models.records import Record
from reportgen.models.study import Study, shown_parts
from reportgen.sections.contribution import Chapter
from reportgen.sections.weighting import with_weighting
from reportgen.spec import analyses as spec
from reportgen.wording.narrator import Narrator

# A path is the user's machine's business; the rest is prose.
_UNRECORDED_OPTIONS = {"id", "kind", "title", "intro", "comment", "captions", "predict"}


@dataclass(frozen=True, eq=False)
class Outcome:
    options: spec.Analysis
    computed: Computed
    weighting: Weighting | None
    shares_weights: bool  # with every other analysis
    drawn_elsewhere: frozenset[str]  # parts that a later analysis repeats

    def record(self) -> Record:
        options = self.options
        given = options.model_dump(mode="json", exclude=_UNRECORDED_OPTIONS)
        return {"id": options.id, "kind": options.kind, "options": given, **self.computed.record()}

    def word(self, narrator: Narrator) -> Chapter:
        shown = shown_parts(narrator.style, self.options) - self.drawn_elsewhere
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
    drawn = {"roc_plot"} if study.draws_roc_of(options) else set()
    return Outcome(options, computed, weighted.scope.weighting, is_shared, frozenset(drawn))


def _compute(options: spec.Analysis, study: Study) -> Computed:
    """Each kind is imported when it is used, so that a new one adds nothing to every build's start."""
    match options:
        case spec.RegressionOptions() if options.by:
            from reportgen.analyses import columns
            from reportgen.models.columns import from_regression

            return columns.KIND.run(from_regression(options), study)
        case spec.RegressionOptions():
            from reportgen.analyses import regression

            return regression.KIND.run(options, study)
        case spec.DescribeOptions():
            from reportgen.analyses import describe

            return describe.KIND.run(options, study)
        case spec.BaselineOptions():
            from reportgen.analyses import baseline

            return baseline.KIND.run(options, study)
        case spec.CorrelationOptions():
            from reportgen.analyses import correlation

            return correlation.KIND.run(options, study)
        case spec.UnivariableOptions():
            from reportgen.analyses import univariable

            return univariable.KIND.run(options, study)
        case spec.SurvivalOptions():
            from reportgen.analyses import survival

            return survival.KIND.run(options, study)
        case spec.EventStudyOptions():
            from reportgen.analyses import event_study

            return event_study.KIND.run(options, study)
        case spec.RocOptions():
            from reportgen.analyses import roc

            return roc.KIND.run(options, study)
        case spec.ScalesOptions():
            from reportgen.analyses import scales

            return scales.KIND.run(options, study)
        case spec.SubsetsOptions():
            from reportgen.analyses import subsets

            return subsets.KIND.run(options, study)
        case spec.CompareOptions():
            from reportgen.analyses import compare

            return compare.KIND.run(options, study)
        case spec.HierarchicalOptions():
            from reportgen.analyses import hierarchical

            return hierarchical.KIND.run(options, study)
        case spec.ModerationOptions():
            from reportgen.analyses import moderation

            return moderation.KIND.run(options, study)
        case spec.MediationOptions():
            from reportgen.analyses import mediation

            return mediation.KIND.run(options, study)
        case spec.ColumnsOptions():
            from reportgen.analyses import columns

            return columns.KIND.run(options, study)
