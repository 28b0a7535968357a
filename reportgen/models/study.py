"""What every kind of analysis is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, get_args

from reportgen.data.dataset import Dataset
from reportgen.design.scope import Filter, Scope, Term
from reportgen.errors import InputError, Problem, refuse
from reportgen.spec.analyses import Analysis, AnalysisOptions, EffectsOptions, RegressionOptions
from reportgen.spec.effects import ORDINARY_PARTS
from reportgen.spec.schema import Spec
from reportgen.style import DefaultPart, ReportPart, Style
from reportgen.terms.tree import column_names

if TYPE_CHECKING:
    from reportgen.models.appraisal import Appraisal

# What `show` brings with a part. The response's summary stands in the table of fit.
_BROUGHT = {"response_summary": "fit", "diagnostics": "checks_table"}


@dataclass(frozen=True, eq=False)
class Study:
    scope: Scope
    alpha: float
    style: Style
    analyses: Mapping[str, Analysis]  # by id
    open_data: Callable[[str], Dataset]  # another file that the spec names
    progress: Callable[[str], None] = lambda stage: None  # for an analysis that takes long
    main_models: dict[str, "Appraisal"] = field(default_factory=dict)  # by id, of the analyses so far

    def terms(self, texts: Sequence[str]) -> list[Term]:
        """Reports the faults of all the terms at once."""
        terms: list[Term] = []
        problems: list[Problem] = []
        for text in texts:
            try:
                terms.append(self.scope.term(text))
            except InputError as error:
                problems += error.problems
        for name in column_names(*(term.expression for term in terms)):
            try:
                self.scope.variable(name)
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(*problems)
        return terms

    def regression(self, name: str) -> RegressionOptions:
        """Another analysis's model, to be fitted again beside others."""
        options = self.analyses[name]
        assert isinstance(options, RegressionOptions)
        if options.by:
            hint = "请把所要的自变量写成另一个回归分析，再引用它。"
            raise refuse(f"“{name}”用了 by，不能在这里引用。", hint, quote=name)
        if options.screen is None:
            return options
        if name not in self.main_models:
            raise refuse(f"“{name}”用了 screen，须先做完它才能引用。", "请把它写在本分析之前。", quote=name)
        passed = self.main_models[name].model.design.terms
        kept = [text for text in options.x if self.terms([text])[0] in passed]
        return options.model_copy(update={"x": kept, "screen": None})

    def leaves_description_to(self, options: RegressionOptions) -> bool:
        """The data are described once: by the first regression, unless the spec describes them itself."""
        if "description" in options.show or len(self.analyses) == 1:
            return True
        first = next(analysis for analysis in self.analyses.values() if analysis.kind == "regression")
        return first is options and not any(
            analysis.kind in ("describe", "baseline") for analysis in self.analyses.values()
        )

    def correlates_elsewhere(self, options: RegressionOptions) -> bool:
        """Whether the spec has its own table of the response's correlations."""

        def name(text: str) -> str:
            return self.scope.find(text) or text

        return not {"description", "correlations"} & set(options.show) and any(
            analysis.kind == "correlation"
            and not analysis.control
            and analysis.filter == options.filter
            and name(options.y) in map(name, (*analysis.variables, *analysis.against))
            for analysis in self.analyses.values()
        )

    def draws_roc_of(self, options: AnalysisOptions) -> bool:
        """Whether an analysis of ROC curves has the model's curve, which was not also asked for here."""
        return "roc_plot" not in options.show and any(
            analysis.kind == "roc" and options.id in analysis.models for analysis in self.analyses.values()
        )

    def has_kind(self, kind: str) -> bool:
        return any(analysis.kind == kind for analysis in self.analyses.values())

    def rows_are_ordered(self, options: AnalysisOptions) -> bool:
        """Hiding "independence" says that the order of the rows means nothing, so that it has no test."""
        weighting = self.scope.weighting
        is_series = weighting is None or weighting.kind == "analytic"  # neither a tally nor a survey
        return is_series and "independence" in shown_parts(self.style, options)

    def filters(self, *texts: str) -> list[Filter]:
        return [self.scope.filter(text) for text in dict.fromkeys(texts) if text]


def shown_parts(style: Style, options: AnalysisOptions) -> frozenset[str]:
    asked = {*options.show, *(_BROUGHT[part] for part in options.show if part in _BROUGHT)}
    shown = frozenset((set(get_args(DefaultPart)) - set(style.hide) | asked) - set(options.hide))
    is_transformed = isinstance(options, EffectsOptions) and (options.absorb or options.instruments)
    return shown - ORDINARY_PARTS if is_transformed else shown


def shown_report_parts(style: Style, spec: Spec) -> frozenset[str]:
    hidden = set(style.hide) - set(spec.show) | set(spec.hide)
    return frozenset(get_args(ReportPart)) - hidden
