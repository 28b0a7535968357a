"""Which variables the analyses use, in what role and in what form."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.design.computed import Shift
from reportgen.design.matrix import Coding
from reportgen.design.structure import uncentred
from reportgen.sections.contribution import Chapter, Role, combine
from reportgen.sections.data_and_methods.making import printed_variables
from reportgen.terms.tree import (
    Call,
    ColumnName,
    Derived,
    Expression,
    Node,
    descend,
    logged,
    multiplicands,
    square_of,
    unnamed,
)
from reportgen.wording.narrator import Narrator

UNMODELLED = ("grouping", "other")
# A variable with several roles takes the first of them.
_ROLES: tuple[Role, ...] = (
    "response",
    "focus",
    "control",
    "moderator",
    "predictor",
    "instrument",
    "grouping",
    "other",
)
_ALSO: dict[Role, tuple[Role, ...]] = {
    "control": ("moderator",),
    "focus": ("response",),
    "response": ("control",),
}
_TABLE_ORDER: tuple[Role, ...] = (
    "response",
    "focus",
    "predictor",
    "moderator",
    "control",
    "instrument",
    "grouping",
    "other",
)


@dataclass(frozen=True)
class UsedVariable:
    node: ColumnName | Derived
    role: Role
    codings: list[Coding]
    forms: list[Expression]  # as it enters the models, apart from its powers and products
    is_squared: bool
    is_per_unit: bool  # in some model's table
    is_instrument: bool  # whatever else it is
    also: Role | None  # what it is in a later analysis, where a reader would not expect that

    @property
    def logarithm(self) -> Call | None:
        """If the models hold it in no other form."""
        logarithm = logged(self.forms[0]) if len(self.forms) == 1 else None
        return logarithm if logarithm and logarithm.argument == self.node else None

    def by_form(self) -> list["UsedVariable"]:
        """A variable and its logarithm are defined apart, unless a control only later takes its logarithm."""
        if self.role == "control" and self.forms[:1] == [self.node]:
            return [replace(self, forms=[self.node])]
        forms = [
            replace(self, forms=[form], is_squared=self.is_squared and form == self.node)
            for form in self.forms
        ]
        return [form for form in forms if form.logarithm or form.forms == [self.node]] or [self]

    @property
    def with_square(self) -> list[Expression]:
        return [self.modelled, *[square_of(self.modelled)] * self.is_squared]

    @property
    def modelled(self) -> Expression:
        return self.logarithm or self.node


def _squared_at_first(chapters: Sequence[Chapter]) -> dict[Node, bool]:
    """A square that only a later analysis adds is no part of the main model."""
    is_squared: dict[Node, bool] = {}
    for chapter in chapters:
        modelled = [expression for expression, role in chapter.content.variables if role not in UNMODELLED]
        bodies = set(map(unnamed, modelled))
        for node in (node for expression in modelled for node in descend(expression)):
            is_squared.setdefault(node, isinstance(node, ColumnName | Derived) and square_of(node) in bodies)
    return is_squared


def without_lags(narrator: Narrator, analysed: Sequence[UsedVariable]) -> list[UsedVariable]:
    """The lag or difference of a defined variable needs no definition, unless it serves in another role."""
    roles = {variable.modelled: variable.role for variable in analysed}

    def is_evident(variable: UsedVariable) -> bool:
        recipe = narrator.scope.unnamed_recipe(variable.node)
        role = roles.get(recipe.source) if isinstance(recipe, Shift) else None
        return role == variable.role

    kept = [
        replace(variable, role="instrument") if is_evident(variable) else variable
        for variable in analysed
        if variable.is_instrument or not is_evident(variable)
    ]
    return sorted(kept, key=lambda variable: _TABLE_ORDER.index(variable.role))


def _with_roles(chapter: Chapter) -> list[tuple[Expression, Role]]:
    """A moderator is no control for standing alone in the column before its product."""
    variables = chapter.content.variables
    moderators = {uncentred(expression) for expression, role in variables if role == "moderator"}
    return [
        (expression, "moderator" if role == "control" and expression in moderators else role)
        for expression, role in variables
    ]


def _chief_role(held: Sequence[Role]) -> Role:
    """A key variable that a later analysis explains stays the key variable."""
    first = next((role for role in held if role not in UNMODELLED), None)
    return first if first == "focus" else min(held, key=_ROLES.index)


def analysed_variables(narrator: Narrator, chapters: Sequence[Chapter]) -> list[UsedVariable]:
    whole = combine(*(chapter.content for chapter in chapters))
    roles: dict[ColumnName | Derived, list[Role]] = {}
    forms: dict[ColumnName | Derived, list[Expression]] = {}
    for expression, role in (entry for chapter in chapters for entry in _with_roles(chapter)):
        for node in printed_variables(narrator, expression):
            roles.setdefault(node, []).append(role)
            if role not in UNMODELLED:
                parts = multiplicands(expression) if expression != node else [node]
                forms.setdefault(node, []).extend(part for part in parts if node in descend(part))
    roles = {
        node: roles[node] for node in (*forms, *roles)
    }  # the models' order, whatever was described first
    is_squared = _squared_at_first(chapters)
    chief = {node: _chief_role(held) for node, held in roles.items()}
    used = [
        UsedVariable(
            node,
            chief[node],
            [coding for name, coding in whole.codings if name == node.name],
            list(dict.fromkeys(forms.get(node, []))),
            is_squared.get(node, False),
            node in whole.per_unit,
            "instrument" in held,
            next((role for role in _ALSO.get(chief[node], ()) if role in held), None),
        )
        for node, held in roles.items()
    ]
    if "definitions" not in (narrator.style.variable_table, narrator.style.units):  # its table has no roles
        return sorted(used, key=lambda variable: variable.role != "response")
    return sorted(used, key=lambda variable: _TABLE_ORDER.index(variable.role))
