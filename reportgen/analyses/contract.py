"""What every kind of analysis is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from reportgen.data.dataset import Dataset
from reportgen.design.matrix import Coding
from reportgen.design.sample import Sample
from reportgen.design.scope import Filter, Scope, Term
from reportgen.document.nodes import Attachment, Section
from reportgen.document.text import Text
from reportgen.errors import InputError, Problem, refuse
from reportgen.spec.analyses import Analysis, AnalysisOptions, RegressionOptions
from reportgen.style import DefaultPart, Style
from reportgen.terms.tree import Expression, column_names

Record = dict[str, Any]  # part of the results JSON


@dataclass(frozen=True, eq=False)
class Study:
    scope: Scope
    alpha: float
    style: Style
    analyses: Mapping[str, Analysis]  # by id
    open_data: Callable[[str], Dataset]  # another file that the spec names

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
        if options.by or options.screen is not None:
            hint = "请把所要的自变量写成另一个回归分析，再引用它。"
            raise refuse(f"“{name}”用了 by 或 screen，不能在这里引用。", hint, quote=name)
        return options

    def leaves_description_to(self, options: RegressionOptions) -> bool:
        """The data are described once: by the first regression, unless the spec describes them itself."""
        if "description" in options.show or len(self.analyses) == 1:
            return True
        first = next(each for each in self.analyses.values() if each.kind == "regression")
        return first is options and not any(each.kind == "describe" for each in self.analyses.values())

    def rows_are_ordered(self, options: AnalysisOptions) -> bool:
        """Hiding "independence" says that the order of the rows means nothing, so that it has no test."""
        return "independence" in shown_parts(self.style, options)

    def filters(self, *texts: str) -> list[Filter]:
        return [self.scope.filter(text) for text in dict.fromkeys(texts) if text]


def shown_parts(style: Style, options: AnalysisOptions) -> frozenset[str]:
    # The response's summary stands in the table of fit.
    asked = {*options.show, *(["fit"] if "response_summary" in options.show else [])}
    return frozenset((set(get_args(DefaultPart)) - set(style.hide) | asked) - set(options.hide))


@dataclass
class Presentation:
    """An analysis's own sections, and what it adds to the report's first and last."""

    id: str
    title: Text
    sections: list[Section] = field(default_factory=list)
    samples: list[tuple[Text, Sample]] = field(default_factory=list)  # named where there are several
    variables: list[Expression] = field(default_factory=list)
    codings: list[tuple[str, Coding]] = field(default_factory=list)
    methods: list[Text] = field(default_factory=list)
    errors: list[Text] = field(default_factory=list)  # each model's kind of SE; empty if classical
    findings: list[Text] = field(default_factory=list)
    cautions: list[Text] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    uses_valid_rows: bool = False  # each variable's own, rather than the complete rows
    is_preliminary: bool = False  # its findings reach the conclusion only if no model's do
