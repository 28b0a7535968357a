"""How the variables were made, and the table of their coding or of their definitions."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from reportgen.design.computed import Indicator, Shift
from reportgen.design.matrix import Coding
from reportgen.design.preparation import Cut
from reportgen.design.structure import uncentred
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text, plain
from reportgen.sections.blocks import as_one_sentence
from reportgen.sections.contribution import Chapter, Contribution, Role, combine
from reportgen.sections.data_and_methods.making import (
    given_definition,
    making_sentence,
    printed_variables,
    recipe_text,
    winsorizing_sentence,
)
from reportgen.sections.description.coding import word_coding
from reportgen.sections.description.scales import word_scales
from reportgen.sections.findings.sizes import step_amount
from reportgen.terms.tree import (
    Call,
    ColumnName,
    Derived,
    Expression,
    Node,
    Spline,
    descend,
    logged,
    multiplicands,
    square_of,
    unnamed,
)
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, paragraph, row
from reportgen.wording.numbers import UNDEFINED, exact
from reportgen.wording.symbols import Symbols

_MAX_LISTED = 8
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
_UNMODELLED = ("grouping", "other")
_ALSO: dict[Role, tuple[Role, ...]] = {
    "control": ("moderator",),
    "focus": ("response",),
    "response": ("control",),
}
# In the order of the tables.
_TYPES: dict[Role, str] = {
    "response": "response",
    "focus": "focus",
    "predictor": "predictor",
    "moderator": "moderator",
    "control": "control",
    "instrument": "instrument",
    "grouping": "grouping",
    "other": "other",
}


@dataclass(frozen=True)
class _Used:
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

    def by_form(self) -> list["_Used"]:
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


def _used_variables(narrator: Narrator, chapters: Sequence[Chapter]) -> list[ColumnName | Derived]:
    """With those that they are computed from, in order of first use."""
    expressions = (expression for chapter in chapters for expression, _ in chapter.content.variables)
    nodes = (node for expression in expressions for node in descend(expression))
    named = (
        node for node in nodes if isinstance(node, ColumnName | Derived) and narrator.names.is_variable(node)
    )
    return list(dict.fromkeys(named))


def _squared_at_first(chapters: Sequence[Chapter]) -> dict[Node, bool]:
    """A square that only a later analysis adds is no part of the main model."""
    is_squared: dict[Node, bool] = {}
    for chapter in chapters:
        modelled = [expression for expression, role in chapter.content.variables if role not in _UNMODELLED]
        bodies = set(map(unnamed, modelled))
        for node in (node for expression in modelled for node in descend(expression)):
            is_squared.setdefault(node, isinstance(node, ColumnName | Derived) and square_of(node) in bodies)
    return is_squared


def _without_lags(narrator: Narrator, analysed: Sequence[_Used]) -> list[_Used]:
    """The lag or difference of a defined variable needs no definition, unless it serves in another role."""
    roles = {variable.modelled: variable.role for variable in analysed}

    def is_evident(variable: _Used) -> bool:
        recipe = narrator.scope.unnamed_recipe(variable.node)
        role = roles.get(recipe.source) if isinstance(recipe, Shift) else None
        return role == variable.role

    kept = [
        replace(variable, role="instrument") if is_evident(variable) else variable
        for variable in analysed
        if variable.is_instrument or not is_evident(variable)
    ]
    return sorted(kept, key=lambda variable: list(_TYPES).index(variable.role))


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
    first = next((role for role in held if role not in _UNMODELLED), None)
    return first if first == "focus" else min(held, key=_ROLES.index)


def _analysed(narrator: Narrator, chapters: Sequence[Chapter]) -> list[_Used]:
    whole = combine(*(chapter.content for chapter in chapters))
    roles: dict[ColumnName | Derived, list[Role]] = {}
    forms: dict[ColumnName | Derived, list[Expression]] = {}
    for expression, role in (entry for chapter in chapters for entry in _with_roles(chapter)):
        for node in printed_variables(narrator, expression):
            roles.setdefault(node, []).append(role)
            if role not in _UNMODELLED:
                parts = multiplicands(expression) if expression != node else [node]
                forms.setdefault(node, []).extend(part for part in parts if node in descend(part))
    roles = {
        node: roles[node] for node in (*forms, *roles)
    }  # the models' order, whatever was described first
    is_squared = _squared_at_first(chapters)
    chief = {node: _chief_role(held) for node, held in roles.items()}
    used = [
        _Used(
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
    return sorted(used, key=lambda variable: list(_TYPES).index(variable.role))


def _coding(narrator: Narrator, variable: _Used) -> Text:
    if isinstance(variable.node, Derived):
        return ()
    return word_coding(narrator, variable.node, variable.codings)


def _entry_form(narrator: Narrator, variable: _Used) -> Text:
    is_tabled_plainly = variable.is_per_unit or logged(variable.node)
    per = None if is_tabled_plainly else narrator.scope.declaration(variable.node).per
    has_unit = narrator.names.unit(variable.node)
    step = () if not per else step_amount(narrator, variable.node, per) if has_unit else exact(per).text
    plainly = narrator.say("coding.stepped", step=step) if step else narrator.say("coding.as_recorded")
    if set(variable.forms) <= {variable.node}:
        return plainly
    if {type(form) for form in variable.forms if form != variable.node} == {Spline}:
        key = "coding.partly_splined" if variable.node in variable.forms else "coding.splined"
        return narrator.say(key, plainly=plainly)
    is_centred = all(form in (variable.node, Call("center", variable.node)) for form in variable.forms)
    if is_centred:
        return narrator.say(
            "coding.centred" if variable.node not in variable.forms else "coding.partly_centred",
            plainly=plainly,
        )
    if variable.node in variable.forms and all(
        logged(form) for form in variable.forms if form != variable.node
    ):
        return narrator.say("coding.partly_logged", plainly=plainly)
    return narrator.say("coding.transformed", forms=[narrator.names(form) for form in variable.forms])


def _coding_table(narrator: Narrator, analysed: Sequence[_Used], chapters: Sequence[Chapter]) -> Table | None:
    """For the models' variables, if any of them is coded."""
    modelled = [variable for variable in analysed if variable.role not in _UNMODELLED]
    codings = [_coding(narrator, variable) for variable in modelled]
    if not any(codings):
        return None
    is_one_of_several = sum(variable.role == "response" for variable in modelled) > 1
    body = [
        row(
            narrator.say("coding.response", name=narrator.names(variable.node))
            if variable.role == "response" and is_one_of_several
            else narrator.stub(variable.node),
            coding or _entry_form(narrator, variable),
        )
        for variable, coding in zip(modelled, codings, strict=True)
    ]
    first = next(
        chapter for chapter in chapters if any(role == "response" for _, role in chapter.content.variables)
    )
    own = {variable.node for variable in _analysed(narrator, [first]) if variable.role not in _UNMODELLED}
    later = [
        variable for variable in modelled if variable.node not in own and narrator.style.coding_before_model
    ]
    responses = [variable for variable in later if variable.role == "response"]
    others = [variable for variable in later if variable not in responses]
    notes = [
        narrator.say(key, variables=_listed(narrator, variables))
        for key, variables in (("note.coding.later", others), ("note.coding.later.responses", responses))
        if variables
    ]
    return narrator.table("coding", [("variable", "left"), ("coding", "left")], body, notes)


def _is_cut(narrator: Narrator, node: ColumnName | Derived) -> bool:
    return isinstance(getattr(narrator.scope.preparations.get(node.name), "recipe", None), Cut)


def _defined(narrator: Narrator, variable: _Used) -> Text:
    node = variable.node
    coding = _coding(narrator, variable)
    unit = narrator.names.unit(node)
    definition = given_definition(narrator, node) or recipe_text(narrator, node, "coding")
    if (
        unit
        and not narrator.scope.factor(node)
        and not (variable.logarithm and node.name in narrator.scope.preparations)
    ):
        definition = narrator.say("coding.unit", definition=definition or narrator.names(node), unit=unit)
    if variable.logarithm:
        kind = narrator.say(f"coding.logarithm.{'ln' if variable.logarithm.function == 'ln' else 'other'}")
        definition = narrator.say(
            "coding.logged", definition=definition or narrator.names(node), logarithm=kind
        )
    gives_codes = re.search("[取为=＝]1|虚拟变量", plain(given_definition(narrator, node)))
    if (
        coding
        and not given_definition(narrator, node)
        and isinstance(narrator.scope.derivations.get(node.name), Indicator)
    ):
        definition = () if "+" in plain(definition) else definition  # its levels say more than a sum
        gives_codes = re.search("取1", plain(definition))
    gives_groups = _is_cut(narrator, node) and given_definition(narrator, node) and not variable.codings
    also = narrator.say("coding.also", role=narrator.say(f"role.{variable.also}")) if variable.also else ()
    return join([join([definition, () if gives_codes or gives_groups else coding], "，"), also], "；")


def _definitions_table(
    narrator: Narrator, analysed: Sequence[_Used], product: Expression | None
) -> Table | None:
    definitions = [_defined(narrator, variable) for variable in analysed]
    if not any(definitions):
        return None
    has_types = any(variable.role not in _UNMODELLED for variable in analysed)
    has_symbols = any(
        plain(narrator.names(variable.node).text) != plain(Symbols(narrator.names)(variable.node))
        for variable in analysed
    )
    body: list[Row] = []
    previous = ""
    lines = [(_TYPES[own.role], own.modelled, said) for own, said in zip(analysed, definitions, strict=True)]
    if product:
        parts = narrator.names.each(multiplicands(product))
        at = next(at for at, (kind, _, _) in enumerate(lines) if kind == "focus")
        lines.insert(at, ("focus", product, narrator.say("coding.product", parts=parts)))
    for kind, expression, definition in lines:
        cells: list[Value] = [narrator.say(f"role.{kind}") if kind != previous else ()] if has_types else []
        cells.append(narrator.names(expression))
        cells += [Symbols(narrator.names)(expression)] if has_symbols else []
        body.append(row(*cells, definition or UNDEFINED))
        previous = kind
    shown = {"role": has_types, "name": True, "symbol": has_symbols, "coding": True}
    headings: list[Heading] = [(key, "left") for key, is_shown in shown.items() if is_shown]
    return narrator.table("coding", headings, body)


def _listed(narrator: Narrator, variables: Iterable[_Used]) -> Value:
    return listing(narrator, [narrator.names(variable.node) for variable in variables], _MAX_LISTED)


def _coded(narrator: Narrator, analysed: Sequence[_Used]) -> Text:
    coded = [
        variable
        for variable in analysed
        if variable.role not in (*_UNMODELLED, "response") and _coding(narrator, variable)
    ]
    return narrator.say("sample.coded", variables=_listed(narrator, coded)) if coded else ()


def _key_product(narrator: Narrator, first: Sequence[tuple[Expression, Role]]) -> Expression | None:
    """处理组×政策后, neither part of which is the key variable."""
    key, *others = {expression for expression, role in first if role == "focus"} or [None]
    if key is None or others or len(multiplicands(key)) == 1:
        return None
    return key if len(set(printed_variables(narrator, key))) > 1 else None


def _roles(narrator: Narrator, analysed: Sequence[_Used], first: Sequence[tuple[Expression, Role]]) -> Text:
    """`first` are the variables of the first analysis that has a focus."""
    at_first = {node for expression, _ in first for node in descend(expression)}
    has_stand_ins = (
        len({own for own, role in first if role == "focus"}) == 1
    )  # later ones only take its place
    product = _key_product(narrator, first)
    clauses = []
    for kind, variables in groupby(analysed, key=lambda variable: _TYPES[variable.role]):
        role = narrator.say(f"role.{kind}")
        forms = [form for variable in variables for form in variable.with_square]
        if kind == "focus" and product:
            parts = set(printed_variables(narrator, product))
            forms = [product, *(form for form in forms if parts.isdisjoint(descend(form)))]
        added = [form for form in forms if at_first.isdisjoint(descend(form))] if kind == "control" else []
        added = added if len(added) < len(forms) else []
        names = narrator.names.each([form for form in forms if form not in added])
        if names[1:] and (kind == "response" or (kind == "focus" and has_stand_ins)):
            key = "sample.role.other_responses" if kind == "response" else "sample.role.others"
            others = listing(narrator, names[1:], _MAX_LISTED)
            clauses.append(narrator.say(key, role=role, first=names[0], variables=others))
        elif kind not in _UNMODELLED:
            added += [own.modelled for own in analysed if own.also == kind == "control"]
            later = listing(narrator, narrator.names.each(added), _MAX_LISTED)
            key = "sample.role.added" if added else "sample.role"
            clauses.append(
                narrator.say(key, role=role, variables=listing(narrator, names, _MAX_LISTED), later=later)
            )
    return join(clauses)


def describe_variables(narrator: Narrator, chapters: Sequence[Chapter]) -> Contribution:
    analysed = _analysed(narrator, chapters)
    nodes = dict.fromkeys(
        [*_used_variables(narrator, chapters), *map(ColumnName, narrator.scope.preparations)]
    )
    has_definitions = "definitions" in (narrator.style.variable_table, narrator.style.units)
    if has_definitions:
        analysed = _without_lags(narrator, [form for variable in analysed for form in variable.by_form()])
    held = (chapter.content.variables for chapter in chapters)
    first = next((own for own in held if any(role == "focus" for _, role in own)), ())
    table = (
        _definitions_table(narrator, analysed, _key_product(narrator, first))
        if has_definitions
        else _coding_table(narrator, analysed, chapters)
    )
    in_table = [variable.node for variable in analysed] if has_definitions else []
    uses = Counter(expression for chapter in chapters for expression, _ in chapter.content.variables)
    splits = Counter(expression for chapter in chapters for expression in chapter.content.splits)
    splitting = [node for node in nodes if _is_cut(narrator, node) and 0 < splits[node] == uses[node]]
    ordered_nodes = sorted(nodes, key=lambda node: (node in splitting, node not in narrator.groupings))
    cuts = [node for node in ordered_nodes if _is_cut(narrator, node) and node not in splitting]
    made = {
        node: making_sentence(narrator, node, node in in_table, node in cuts[1:2]) for node in ordered_nodes
    }
    for node in splitting[:1]:  # else it would pass for the design of the study
        made[node] = made[node] and narrator.say("preparation.for_subgroups") + made[node]
    defined = [text for node, text in made.items() if given_definition(narrator, node)]
    sentences = [
        join(defined) if "：" in plain(join(defined)) else as_one_sentence(defined),
        *(text for node, text in made.items() if not given_definition(narrator, node)),
    ]
    sentences.append(winsorizing_sentence(narrator))
    scales = word_scales(narrator, chapters)
    if table is None:
        return combine(scales, paragraph(*sentences))
    lead = _roles(narrator, analysed, first) if has_definitions else _coded(narrator, analysed)
    pointer = narrator.say("sample.coding", lead=lead, table=table)
    ordered = [pointer, *sentences] if has_definitions else [*sentences, pointer]
    return combine(scales, paragraph(*ordered), [table])
