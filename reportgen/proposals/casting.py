"""Giving variables their roles in a study: the user's choice where there is one, and else our guess."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from reportgen.data.columns.profile import ColumnProfile
from reportgen.data.dataset import Dataset
from reportgen.proposals.first_family import Outcome
from reportgen.proposals.first_model import model_of

Test = Callable[[ColumnProfile], bool]


@dataclass(frozen=True)
class Role:
    key: str
    title: str
    help: str
    many: bool
    eligible: list[str]
    values: list[str]


@dataclass
class Casting:
    dataset: Dataset
    columns: list[ColumnProfile]  # with the derived variables
    spec: Mapping[str, Any]  # as it stands
    chosen: Mapping[str, Sequence[str]]  # by role
    roles: list[Role] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the user should check
    settings: dict[tuple[str, ...], object] = field(default_factory=dict)  # besides analyses, by path

    @property
    def free(self) -> list[ColumnProfile]:
        taken = {name for role in self.roles for name in role.values}
        return [column for column in self.columns if column.name not in taken]

    def column(self, name: str) -> ColumnProfile:
        return next(column for column in self.columns if column.name == name)

    def one(self, key: str, title: str, about: str, fits: Test, *guesses: ColumnProfile | None) -> str:
        """The first guess that fits; empty if none does."""
        eligible = [column.name for column in self.free if fits(column)]
        wanted = self.chosen.get(key, [guess.name for guess in guesses if guess])
        values = [name for name in wanted if name in eligible][:1]
        self.roles.append(Role(key, title, about, False, eligible, values))
        return "".join(values)

    def several(
        self, key: str, title: str, about: str, fits: Test, guess: Iterable[str] = (), *, again: bool = False
    ) -> list[str]:
        """With `again`, those of the role before may take this one too."""
        offered = [*map(self.column, self.roles[-1].values if again else ()), *self.free]
        eligible = [column.name for column in offered if fits(column)]
        values = [name for name in self.chosen.get(key, guess) if name in eligible]
        self.roles.append(Role(key, title, about, True, eligible, values))
        return values

    def predictors(self, outcome: Outcome | None) -> tuple[str, ...]:
        """As many of the free columns as the rows can carry."""
        if outcome is None:
            return ()
        own = [column for column in (outcome.column, outcome.time) if column]
        return model_of(outcome, [*own, *self.free]).predictors

    def declare(self, *names: str) -> None:
        """Our reading of these columns, such as codes as categories. Questions are left to the user."""
        for column in map(self.column, names):
            asked = {question.answers[0].path[-1] for question in column.questions}
            settings = {key: value for key, value in column.settings.items() if key not in asked}
            entry = settings and (self.dataset.source(column.name).key or column.name)
            self.settings |= {("variables", str(entry), key): value for key, value in settings.items()}
        if coded := [
            column.label for column in map(self.column, names) if column.is_coded and column.distinct > 2
        ]:
            self.notes.append(f"{'、'.join(coded)}的取值像是代码，将作为分类变量。可以在“变量”一步中改回。")


def is_usable(column: ColumnProfile) -> bool:
    return column.variable is not None


def is_number(column: ColumnProfile) -> bool:
    return column.kind == "numeric" or column.is_coded


def is_two_valued(column: ColumnProfile) -> bool:
    return column.distinct == 2
