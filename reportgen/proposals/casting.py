"""Giving variables their roles in a study: the user's choice where there is one, and else our guess."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from reportgen.data.columns.profile import ColumnProfile
from reportgen.data.dataset import Dataset
from reportgen.design.scope import Scope
from reportgen.proposals.first_family import Outcome
from reportgen.proposals.first_model import model_of
from reportgen.spec.fields import as_list

Test = Callable[[ColumnProfile], bool]
Analyses = list[dict[str, Any]]  # empty while a role that they need is unfilled


@dataclass(frozen=True)
class Role:
    key: str
    title: str
    help: str
    many: bool
    eligible: list[str]
    values: list[str]
    required: bool
    choices: list[dict[str, str]] = field(default_factory=list)  # of a role that no variable plays


@dataclass
class Casting:
    scope: Scope
    columns: list[ColumnProfile]  # with the derived variables
    spec: Mapping[str, Any]  # as it stands
    chosen: Mapping[str, Sequence[str]]  # by role
    roles: list[Role] = field(default_factory=list)
    findings: list[str] = field(default_factory=list)  # in the data, whatever the roles
    notes: list[str] = field(default_factory=list)  # what the user should check
    settings: dict[tuple[str, ...], object] = field(default_factory=dict)  # besides analyses, by path

    @property
    def dataset(self) -> Dataset:
        return self.scope.dataset

    @property
    def own_columns(self) -> list[ColumnProfile]:
        return [column for column in self.columns if column.name in self.dataset.table.named]

    @property
    def free(self) -> list[ColumnProfile]:
        taken = {name for role in self.roles if not role.choices for name in role.values}
        return [column for column in self.columns if column.name not in taken]

    def column(self, name: str) -> ColumnProfile:
        return next(column for column in self.columns if column.name == name)

    def one(
        self,
        key: str,
        title: str,
        about: str,
        fits: Test,
        *guesses: ColumnProfile | None,
        optional: bool = False,
    ) -> str:
        """The first guess that fits; empty if none does."""
        eligible = [column.name for column in self.free if fits(column)]
        wanted = self.chosen.get(key, [guess.name for guess in guesses if guess])
        values = [name for name in wanted if name in eligible][:1]
        self.roles.append(Role(key, title, about, False, eligible, values, not optional))
        return "".join(values)

    def several(
        self,
        key: str,
        title: str,
        about: str,
        fits: Test,
        guess: Iterable[str] = (),
        *,
        again: bool = False,
        optional: bool = False,
    ) -> list[str]:
        """With `again`, those that have a role may take this one too."""
        offered = self.columns if again else self.free
        eligible = [column.name for column in offered if fits(column)]
        values = [name for name in self.chosen.get(key, guess) if name in eligible]
        self.roles.append(Role(key, title, about, True, eligible, values, not optional))
        return values

    def choice(self, key: str, title: str, about: str, names: Mapping[str, str], guess: str = "") -> str:
        """One key of `names`; empty until the user chooses, if we have no guess."""
        values = [value for value in (*self.chosen.get(key, ()), guess) if value in names][:1]
        choices = [{"value": value, "name": name} for value, name in names.items()]
        self.roles.append(Role(key, title, about, False, [], values, True, choices))
        return "".join(values)

    def derive(self, stem: str, recipe: object) -> str:
        """The name of a variable made so, which is added unless the spec has it."""
        derived = self.spec.get("derive", {})
        names = (stem + (str(number) if number > 1 else "") for number in count(1))
        name = next(name for name in names if derived.get(name) == recipe or not self.scope.find(name))
        self.settings["derive", name] = recipe
        return name

    def numbered(self, claims: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
        """Hypotheses with ids that the spec has not used."""
        plans = (plan for plan in self.spec["analyses"] if isinstance(plan, dict))
        held = (own for plan in plans for own in as_list(plan.get("hypotheses") or []))
        taken = {own.get("id") for own in held if isinstance(own, dict)}
        ids = (name for number in count(1) if (name := f"H{number}") not in taken)
        return [{"id": next(ids), **claim} for claim in claims]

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
        columns = map(self.column, dict.fromkeys(names))
        if coded := [column.label for column in columns if column.is_coded and column.distinct > 2]:
            self.notes.append(f"{'、'.join(coded)}的取值像是代码，将作为分类变量。可以在“变量”一步中改回。")


def is_usable(column: ColumnProfile) -> bool:
    return column.variable is not None


def is_number(column: ColumnProfile) -> bool:
    return column.kind == "numeric" or column.is_coded


def is_two_valued(column: ColumnProfile) -> bool:
    return column.distinct == 2


def filled(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}
