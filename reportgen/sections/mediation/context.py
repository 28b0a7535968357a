"""A mediation as the report speaks of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.evidence import Estimate
from reportgen.models.findings.values import Condition
from reportgen.models.mediation.analysis import Mediation
from reportgen.models.mediation.equations import Path
from reportgen.models.model import Model
from reportgen.sections.findings.conditions import compared_levels, condition_label, group_names
from reportgen.sections.findings.interactions import interaction_names
from reportgen.sections.groups import as_group
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Name, Value, join
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import UNDEFINED, Number


@dataclass(frozen=True, eq=False)
class MediationContext:
    narrator: Narrator
    result: Mediation

    @cached_property
    def equations(self) -> dict[Model, ModelContext]:
        return {
            equation.model: ModelContext(self.narrator, appraisal, self.result.options)
            for equation, appraisal in self.result.appraisals.items()
        }

    def of(self, path: Path) -> ModelContext:
        return self.equations[path.model]

    @property
    def outcome(self) -> ModelContext:
        return self.of(self.result.direct)

    @property
    def moderated(self) -> ModelContext:
        """An equation that holds the moderator."""
        return self.of(next(iter(self.result.interactions)))

    @property
    def kind(self) -> str:
        if self.result.interactions:
            return "moderated"
        return "serial" if self.result.options.serial else "parallel" if self.result.routes[1:] else "plain"

    @property
    def model_name(self) -> Name:
        return Name(*(self.say(f"mediation.model.{self.kind}{end}") for end in ("", "_en")))

    @property
    def has_beta(self) -> bool:
        """Beside a product or a group's dummy, β would not multiply to the standardized effect."""
        return not (self.result.interactions or self.result.has_categorical_predictor)

    @property
    def speaks_in_beta(self) -> bool:
        return self.has_beta and self.narrator.style.nested_table == "beta"

    @cached_property
    def names(self) -> dict[str, Value]:
        roles = self.result.roles
        names: dict[str, Value] = {
            "predictor": self.name(roles.predictor),
            "response": self.name(roles.outcome),
            "mediators": [*map(self.name, roles.mediators)],
        }
        for interaction in list(self.result.interactions.values())[:1]:
            names["moderator"] = interaction_names(self.moderated, interaction)["moderator"]
        return names

    def say(self, key: str, /, **values: Value) -> Text:
        """Every sentence may name the variables by their roles."""
        return self.narrator.say(key, **{**self.names, **values})

    def limits(self, estimate: Estimate) -> tuple[Number, Number]:
        """To the decimals of the estimate between them."""
        numbers = self.narrator.numbers
        low, high = (
            UNDEFINED if end is None else numbers.beside_error(end, estimate.std_error)
            for end in (estimate.low, estimate.high)
        )
        return low, high

    def interval(self, estimate: Estimate) -> Number:
        return self.narrator.numbers.interval(*self.limits(estimate))

    def name(self, term: Term) -> Name:
        return self.narrator.names(term.expression)

    def chain(self, terms: Sequence[Term]) -> Text:
        return join([*map(self.name, terms)], "→")

    def condition(self, condition: Condition) -> Text:
        return condition_label(self.moderated, condition)

    @property
    def moderator_is_categorical(self) -> bool:
        return any(
            effect.at and effect.at.kind not in ("low", "mean", "high") for effect in self.result.effects
        )

    def on_average(self, clauses: Text) -> Text:
        return self.say("mediation.average" + ".groups" * self.moderator_is_categorical, clauses=clauses)

    def route(self, through: Sequence[Term]) -> Text:
        """In a sentence, where a chain needs quotation marks to be read as one name."""
        return self.say("group.quoted", level=self.chain(through)) if through[1:] else self.chain(through)

    def groups(self, level: int | None) -> dict[str, Text]:
        """`group` and `others`, where the predictor compares groups."""
        direct = self.result.direct
        if level is None or direct.coding is None or len(direct.columns) == 1:
            return group_names(self.outcome, direct.effect(level))
        names, factor = direct.coding.names, direct.source.expression
        return {
            "group": as_group(self.narrator, names[level], factor),
            "others": as_group(self.narrator, names[direct.coding.reference], factor),
        }

    def comparison(self, level: int | None) -> Text:
        """A note on which two groups an effect compares. Empty for a number."""
        levels = compared_levels(self.outcome, self.result.direct.effect(level))
        return (
            self.say("mediation.note.comparison", level=levels[0], reference=levels[1][0]) if levels else ()
        )
