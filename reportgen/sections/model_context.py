"""One model as the report speaks of it. Tables and sentences take their names and evidence from here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from reportgen.design.computed import Shift
from reportgen.design.matrix import INTERCEPT, Design
from reportgen.design.scope import Term
from reportgen.design.structure import uncentred
from reportgen.document.text import Text, plain
from reportgen.evidence import Estimate, RatioTest, Test
from reportgen.models.appraisal import Appraisal
from reportgen.models.likelihood.summary import LikelihoodSummary
from reportgen.models.linear.summary import LinearSummary
from reportgen.models.model import Model
from reportgen.sections.likelihood.names import event_as_name, speaking_of
from reportgen.spec.analyses import ColumnsOptions, InferenceOptions
from reportgen.terms.tree import (
    Binary,
    Call,
    ColumnName,
    Constant,
    Derived,
    Expression,
    column_names,
    logged,
    multiplicands,
    unsplined,
)
from reportgen.wording.catalogue import Name, Value, join
from reportgen.wording.key_names import key_name
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import Number


@dataclass(frozen=True, eq=False)
class ModelContext:
    narrator: Narrator
    appraisal: Appraisal
    options: InferenceOptions  # of the analysis, to which a remedy's line is added
    has_counted_outcomes: bool = False  # in an earlier section of the chapter

    def __post_init__(self) -> None:
        object.__setattr__(self, "narrator", speaking_of(self.narrator, self.appraisal.model))

    @property
    def linear(self) -> LinearSummary:
        assert isinstance(self.appraisal.summary, LinearSummary)
        return self.appraisal.summary

    @property
    def likelihood(self) -> LikelihoodSummary:
        assert isinstance(self.appraisal.summary, LikelihoodSummary)
        return self.appraisal.summary

    @property
    def model(self) -> Model:
        return self.appraisal.model

    @property
    def design(self) -> Design:
        return self.model.design

    def say(self, key: str, /, **values: Value) -> Text:
        """Every sentence about a model may name its response."""
        return self.narrator.say(key, **{"response": self.response, **values})

    def shows(self, part: str) -> bool:
        return part in self.narrator.shown

    @cached_property
    def response(self) -> Name:
        name = event_as_name(self.narrator, self.model) or self.narrator.names(
            self.design.response.expression
        )
        return Name(self.narrator.say("outcome"), name.english) if self._speaks_of_outcome else name

    @cached_property
    def plain_response(self) -> Name:
        return self.response if self.model.law else self.plain_name(self.design.response.expression)

    @property
    def _speaks_of_outcome(self) -> bool:
        """A Cox model is about the hazard, not the status; one of several equations is about its own odds."""
        law = self.model.law
        if law is None or self.model.equations:
            return False
        return law.ratio == "hr" or bool(law.equations(self.design))

    @cached_property
    def equations(self) -> list["ModelContext"]:
        return [replace(self, appraisal=equation) for equation in self.appraisal.equations]

    @property
    def errors_kind_note(self) -> Text:
        """For several fits, whose degrees of freedom differ."""
        return (
            ()
            if self.model.errors.is_classical
            else self.say("note.subgroups.errors", errors=self.errors_kind)
        )

    def name(self, expression: Expression) -> Name:
        return self.narrator.names(uncentred(expression))

    def plain_name(self, expression: Expression) -> Name:
        """Without its logarithm, or the 1 added before that, for sentences about direction."""
        if not (logarithm := logged(uncentred(expression))) or self._has_own_label(expression):
            return self.name(expression)
        match logarithm.argument:
            case Binary("+", variable, Constant()) | Binary("+", Constant(), variable):
                return self.name(variable)
        return self.name(logarithm.argument)

    def unlogged_name(self, expression: Expression) -> Name:
        """What a percentage is of."""
        logarithm = logged(uncentred(expression))
        is_kept = logarithm and self._has_own_label(expression) and self._lacks_inner_name(logarithm)
        argument = logarithm.argument if logarithm and not is_kept else expression
        text = self.narrator.names.factor(argument)
        return Name(text, text)

    def _has_own_label(self, expression: Expression) -> bool:
        """Whether a logarithm has a label of its own that does not call it one: 企业规模, of ln(总资产)."""
        variable, names = uncentred(expression), self.narrator.names
        logarithm = logged(variable)
        if logarithm is None:
            return False
        is_lag = isinstance(names.scope.unnamed_recipe(logarithm.argument), Shift)
        is_derived = isinstance(variable, ColumnName | Derived) and variable.name in names.scope.derivations
        is_named = is_derived and bool(names.scope.declaration(variable).label)
        return (is_lag or is_named) and not re.search(
            "对数|ln|lg|log", plain(names(variable).text), re.IGNORECASE
        )

    def _lacks_inner_name(self, logarithm: Call) -> bool:
        """It is of a lag, whose name is of our making, or of a column without a label."""
        names = self.narrator.names
        if not isinstance(logarithm.argument, ColumnName):
            return self.narrator.style.is_stacked  # economists pass over the 1 of ln(1+x), and say 约
        return (
            bool(names.scope.unnamed_recipe(logarithm.argument))
            or plain(names(logarithm.argument).text).isascii()
        )

    def term_names(self, terms: Sequence[Term]) -> Value:
        return listing(self.narrator, self.narrator.names.each([term.expression for term in terms]))

    def variable_names(self, terms: Sequence[Term]) -> Value:
        """In one order whatever the model's, so that two analyses can share a sentence."""
        variables = [unsplined(term.expression) for term in sorted(terms, key=lambda term: term.name)]
        return listing(self.narrator, self.narrator.names.each(variables))

    def studied_names(self, *, with_controls: bool = False) -> Value:
        """The variables that the model's terms are made of."""
        studied = [
            group for group in self.model.groups if with_controls or not self.appraisal.is_control(group)
        ]
        atoms = (atom for group in studied or self.model.groups for atom in group.atoms)
        return listing(self.narrator, [self.plain_name(atom) for atom in atoms])

    def columns_name(self, columns: Sequence[int]) -> Text:
        return name_columns(self.narrator, self.design, columns)

    def column_name(self, column: int) -> Text:
        return name_column(self.narrator, self.design, column)

    def columns_by_term(self, columns: Sequence[int]) -> Value:
        return listing(self.narrator, names_by_term(self.narrator, self.design, columns))

    def interval(self, estimate: Estimate) -> Number:
        numbers = self.narrator.numbers
        return numbers.interval(numbers.estimate(estimate.low), numbers.estimate(estimate.high))

    def test_evidence(self, test: Test | None) -> Text:
        if test and self.model.law:
            return self.say(
                "evidence.ratio_test" if isinstance(test, RatioTest) else "evidence.wald_test",
                chi2=self.narrator.numbers.statistic(test.statistic),
                df=int(test.df1 or 0),
                p=self.narrator.p(test.p_value),
            )
        key = "evidence.f" if self.model.errors.is_classical else "evidence.wald"
        return self.narrator.f_evidence(test, key) if test else ()

    def verdict(self, test: Test | None) -> str:
        """The last part of a sentence's key."""
        if test is None:
            return "untested"
        return "significant" if self.model.rejects(test) else "insignificant"

    @cached_property
    def focal(self) -> list[Expression]:
        """The focus, less the products of it that hypotheses brought in: their other parts only moderate."""
        focus = self.appraisal.focus
        single = {name for own in focus if len(multiplicands(own)) == 1 for name in column_names(own)}
        return [own for own in focus if len(multiplicands(own)) == 1 or single.isdisjoint(column_names(own))]

    def is_key(self, term: Term) -> bool:
        """Whether it holds a variable in focus."""
        return self.appraisal.rank([term]) < len(self.appraisal.focus)

    def is_control(self, term: Term) -> bool:
        """Without a focus, no term is."""
        return bool(self.appraisal.focus) and not self.is_key(term)

    @property
    def key_terms(self) -> list[Term]:
        return list(filter(self.is_key, self.model.terms))

    @cached_property
    def unread_terms(self) -> set[Term]:
        """Controls, and terms folded into a row of 是 and 否."""
        folded = self.options.fold.values() if isinstance(self.options, ColumnsOptions) else ()
        controls = [group for group in self.model.groups if self.appraisal.is_control(group)]
        unread = {term for group in controls for term in group.terms}
        return unread | {self.narrator.scope.term(text) for texts in folded for text in texts}

    @property
    def is_adjusted(self) -> bool:
        return len(self.model.groups) > 1

    @property
    def errors_kind(self) -> Text:
        errors = self.model.errors
        names = [
            key_name(self.narrator.say, own.label) if self.design.scope.is_econometric else own.label
            for own in errors.clusters
        ]
        if len(names) > 1:
            return self.say("errors.two_way", first=names[0], second=names[1])
        if names:
            return self.say("errors.cluster", cluster=names[0])
        if errors.is_classical:
            return self.say("errors.classical")
        return self.say("errors.robust", kind=errors.kind.upper())

    @property
    def errors_name(self) -> Text:
        if len(counts := self.model.setup.cluster_counts) > 1:
            return self.say(
                "errors.counted_two_way", errors=self.errors_kind, first=counts[0], second=counts[1]
            )
        count = self.model.setup.cluster_count
        return self.say("errors.counted", errors=self.errors_kind, count=count) if count else self.errors_kind

    @property
    def unclustered_note(self) -> Text:
        """For the tests that come before the model."""
        cluster = self.model.errors.cluster
        return self.say("note.unclustered", cluster=cluster.label) if cluster else ()

    @property
    def errors_note(self) -> Text:
        if self.model.errors.is_classical:
            return ()
        return self.say("note.errors", errors=self.errors_name, df=self.model.fit.df or 0)


def name_column(narrator: Narrator, design: Design, column: int) -> Text:
    regressor = design.regressors[column]
    if regressor.level is None:
        return name_columns(narrator, design, [column])
    return narrator.names.at_level(regressor.term.expression, regressor.level)


def name_columns(narrator: Narrator, design: Design, columns: Sequence[int]) -> Text:
    """A term's name, with the levels where these are not all of its columns."""
    term = design.regressors[columns[0]].term
    if term == INTERCEPT:
        return narrator.say("row.intercept")
    if len(columns) == len(design.columns_of(term)):
        return narrator.names(term.expression).text
    levels = listing(narrator, [design.regressors[column].level or "" for column in columns], 6)
    return narrator.names.at_level(
        term.expression, join(levels, "、") if isinstance(levels, list) else levels
    )


def names_by_term(narrator: Narrator, design: Design, columns: Sequence[int]) -> list[Value]:
    by_term: dict[Term, list[int]] = {}
    for column in columns:
        by_term.setdefault(design.regressors[column].term, []).append(column)
    return [name_columns(narrator, design, own) for own in by_term.values()]
