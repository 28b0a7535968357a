"""One model as the report speaks of it. Tables and sentences share its names and formats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.analyses.model.fitting import Model
from reportgen.design.matrix import INTERCEPT
from reportgen.document.text import Text
from reportgen.stats.distributions import Test
from reportgen.stats.inference import Estimate
from reportgen.terms.tree import LOGARITHMS, Call, Expression, unnamed
from reportgen.wording.catalogue import Name, Value, join
from reportgen.wording.numbers import Format, Number, Numbers
from reportgen.wording.voice import Voice

MAX_LISTED = 12


@dataclass(frozen=True)
class Formats:
    value: Format
    limit: Format
    numbers: Numbers

    def interval(self, estimate: Estimate) -> Number:
        return self.numbers.interval(self.limit(estimate.low), self.limit(estimate.high))


def formats_of(numbers: Numbers, estimates: Sequence[Estimate]) -> Formats:
    """An estimate and its standard error have the same decimals, and its limits no fewer."""
    values = [value for each in estimates for value in (each.value, each.std_error)]
    limits = [limit for each in estimates for limit in (each.low, each.high)]
    return Formats(numbers.column(values), numbers.column([*values, *limits]), numbers)


def logged(expression: Expression) -> Call | None:
    body = unnamed(expression)
    return body if isinstance(body, Call) and body.function in LOGARITHMS else None


def listing(voice: Voice, items: Sequence[Value], most: int = MAX_LISTED) -> Value:
    """An enumeration of bounded length."""
    if len(items) <= most:
        return list(items)
    return voice.say("list.cut", items=join(items[: most - 2], "、"), count=len(items))


def row_list(voice: Voice, numbers: Sequence[int]) -> Text:
    shown = join(numbers[:8], "、")
    return voice.say("list.rows" if len(numbers) <= 8 else "list.rows_cut", rows=shown, count=len(numbers))


@dataclass(frozen=True, eq=False)
class View:
    voice: Voice
    model: Model
    shown: frozenset[str] = frozenset()
    shared_formats: Formats | None = None  # of a table that holds other models too

    @cached_property
    def response(self) -> Name:
        return self.voice.names(self.model.design.response.expression)

    def plain_name(self, expression: Expression) -> Name:
        """Without its logarithm, for sentences about direction or percentages."""
        logarithm = logged(expression)
        return self.voice.names(logarithm.argument if logarithm else expression)

    @cached_property
    def plain_response(self) -> Name:
        return self.plain_name(self.model.design.response.expression)

    @cached_property
    def formats(self) -> Formats:
        return self.shared_formats or formats_of(
            self.voice.numbers, [*self.model.inference.coefficients.values()]
        )

    def group(self, columns: Sequence[int]) -> Text:
        """A term's name, with the level where these are not all of its columns."""
        design, say = self.model.design, self.voice.say
        term = design.regressors[columns[0]].term
        if term == INTERCEPT:
            return say("row.intercept")
        if len(columns) == len(design.columns_of(term)):
            return self.voice.names(term.expression).text
        levels = join([design.regressors[column].level or "" for column in columns], "、")
        return say("term.level", name=self.voice.names(term.expression), level=levels)

    def regressor(self, column: int) -> Text:
        regressor = self.model.design.regressors[column]
        if regressor.level is None:
            return self.group([column])
        return self.voice.say(
            "term.level", name=self.voice.names(regressor.term.expression), level=regressor.level
        )

    def groups(self, columns: Sequence[int]) -> list[Value]:
        regressors = self.model.design.regressors
        terms = dict.fromkeys(regressors[column].term for column in columns)
        return [self.group([c for c in columns if regressors[c].term == term]) for term in terms]

    def evidence(self, estimate: Estimate, formats: Formats, beta: float | None = None) -> Text:
        numbers = self.voice.numbers
        return self.voice.say(
            "evidence.slope" if beta is None else "evidence.coefficient",
            b=formats.value(estimate.value),
            se=formats.value(estimate.std_error),
            beta=numbers.statistic(beta),
            t=numbers.statistic(estimate.statistic),
            df=self.model.inference.df,
            interval=formats.interval(estimate),
            p=self.voice.p(estimate.p_value),
        )

    def test_evidence(self, test: Test) -> Text:
        return self.voice.f_evidence(
            test, "evidence.f" if self.model.inference.is_classical else "evidence.wald"
        )

    @property
    def r2_symbol(self) -> Text:
        return self.voice.say("column.r2" if self.model.fit.intercept else "column.uncentred_r2")

    @property
    def errors_kind(self) -> Text:
        errors, say = self.model.errors, self.voice.say
        if errors.cluster:
            return say("errors.cluster", cluster=errors.cluster.label)
        return (
            say("errors.classical")
            if errors.kind == "classical"
            else say("errors.robust", kind=errors.kind.upper())
        )

    @property
    def errors_name(self) -> Text:
        count = self.model.inference.cluster_count
        return (
            self.voice.say("errors.counted", errors=self.errors_kind, count=count)
            if count
            else self.errors_kind
        )

    @property
    def errors_note(self) -> Text:
        inference = self.model.inference
        return (
            ()
            if inference.is_classical
            else self.voice.say("note.errors", errors=self.errors_name, df=inference.df)
        )
