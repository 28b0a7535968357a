"""What the parser is told of the data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from reportgen.terms.tree import Condition, Expression


class Maker(Protocol):
    """Makes the terms that are variables of their own."""

    def shift(self, function: str, source: Expression, periods: int) -> Expression: ...

    def date_part(self, function: str, column: str) -> Expression: ...

    def treated(self, start: str) -> Expression: ...

    def indicator(self, condition: Condition) -> Expression: ...

    def compared(self, left: Expression, right: Expression) -> tuple[Expression, Expression]:
        """The sides of a comparison, with a column of dates as its count of days."""

    def day(self, text: str) -> Expression: ...


@dataclass(frozen=True)
class Vocabulary:
    names: Sequence[str]
    lookup: Callable[[str], Expression]
    levels: Callable[[str], Mapping[str, int]]  # a column's levels by label and by code; empty if numeric
    hint: Callable[[str], str]  # for an unknown name
    labels: Callable[[], Mapping[str, str]] = dict  # the name that each label stands for
    is_private: Callable[[str], bool] = lambda column: False  # whether a message may not list its levels
    days: Callable[[str, str], Expression] | None = None  # from two dates, each a column or written out
    maker: Maker | None = None
