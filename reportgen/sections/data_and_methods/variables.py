"""How the variables were made, and the table of their coding or of their definitions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from reportgen.data.variable import Declaration
from reportgen.design.days import days_label
from reportgen.design.matrix import Coding
from reportgen.design.preparation import Cut, Days, Scale, Winsorize
from reportgen.design.structure import is_own_variable, logged
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text, literal, plain
from reportgen.models.findings.records import spelling
from reportgen.sections.contribution import Chapter, Contribution, Role, combine
from reportgen.sections.description.coding import level_names, word_coding
from reportgen.sections.description.formats import descriptive
from reportgen.sections.description.scales import score_phrase, word_scales
from reportgen.terms.tree import Call, ColumnName, Derived, Expression, Node, children, descend, multiplicands
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, paragraph, row
from reportgen.wording.numbers import UNDEFINED, exact

_MAX_LISTED = 8
# A variable with several roles takes the first of them.
_ROLES: tuple[Role, ...] = ("response", "focus", "control", "predictor", "instrument", "other")
# In the order of the tables.
_TYPES: dict[Role, str] = {
    "response": "response",
    "focus": "focus",
    "predictor": "predictor",
    "control": "control",
    "instrument": "instrument",
    "other": "other",
}


@dataclass(frozen=True)
class _Used:
    node: ColumnName | Derived
    role: Role
    codings: list[Coding]
    forms: list[Expression]  # as it enters the models, apart from its powers and products

    @property
    def logarithm(self) -> Call | None:
        """If the models hold it in no other form."""
        logarithm = logged(self.forms[0]) if len(self.forms) == 1 else None
        return logarithm if logarithm and logarithm.argument == self.node else None

    def by_form(self) -> list["_Used"]:
        """A variable and its logarithm are defined apart."""
        forms = [replace(self, forms=[form]) for form in self.forms]
        return [form for form in forms if form.logarithm or form.forms == [self.node]] or [self]

    @property
    def modelled(self) -> Expression:
        return self.logarithm or self.node


def _declared(narrator: Narrator, node: ColumnName | Derived) -> Declaration:
    return narrator.scope.declaration(node)


def _is_variable(narrator: Narrator, node: Node) -> bool:
    """An unlabelled power or product is printed as mathematics, and explains itself."""
    if isinstance(node, Derived):
        declared = _declared(narrator, node)
        return bool(declared.label or declared.definition) or is_own_variable(node)
    return isinstance(node, ColumnName)


def _used_variables(narrator: Narrator, chapters: Sequence[Chapter]) -> list[ColumnName | Derived]:
    """With those that they are computed from, in order of first use."""
    expressions = (expression for chapter in chapters for expression, _ in chapter.content.variables)
    nodes = (node for expression in expressions for node in descend(expression))
    named = (
        node for node in nodes if isinstance(node, ColumnName | Derived) and _is_variable(narrator, node)
    )
    return list(dict.fromkeys(named))


def _printed_variables(narrator: Narrator, node: Node) -> Iterator[ColumnName | Derived]:
    if isinstance(node, ColumnName | Derived) and _is_variable(narrator, node):
        yield node
    else:
        for child in children(node):
            yield from _printed_variables(narrator, child)


def _analysed(narrator: Narrator, whole: Contribution) -> list[_Used]:
    roles: dict[ColumnName | Derived, list[Role]] = {}
    forms: dict[ColumnName | Derived, list[Expression]] = {}
    for expression, role in whole.variables:
        for node in _printed_variables(narrator, expression):
            roles.setdefault(node, []).append(role)
            if role != "other":
                parts = multiplicands(expression) if expression != node else [node]
                forms.setdefault(node, []).extend(part for part in parts if node in descend(part))
    used = [
        _Used(
            node,
            min(held, key=_ROLES.index),
            [coding for name, coding in whole.codings if name == node.name],
            list(dict.fromkeys(forms.get(node, []))),
        )
        for node, held in roles.items()
    ]
    return sorted(used, key=lambda variable: list(_TYPES).index(variable.role))


def _recipe(narrator: Narrator, node: ColumnName | Derived, place: str) -> Text:
    """`place` is coding, for a table's cell, or preparation, for a sentence with the figures."""
    if isinstance(node, Derived):
        return narrator.say(f"{place}.formula", formula=narrator.names(node.body))
    made = narrator.scope.preparations.get(node.name)
    if made is None:
        return ()
    if isinstance(made.recipe, Days):
        return narrator.say(f"{place}.days", days=days_label(narrator.scope.dataset, made.recipe))
    source = narrator.names(made.sources[0])
    match made.recipe:
        case Scale() as scale:
            return score_phrase(narrator, node.name, scale) if place == "coding" else ()
        case Cut(breaks=breaks, quantiles=quantiles):
            return narrator.say(
                f"{place}.cut",
                source=narrator.say(f"cut.{quantiles}", source=source) if quantiles else source,
                breaks=[exact(point) for point in breaks],
                count=len(breaks) + 1,
                groups=list(level_names(narrator, narrator.scope.variable(node.name))),
            )
        case Winsorize(tail=tail):
            low, high = (descriptive(narrator, limit) for limit in made.limits or (None, None))
            return narrator.say(
                f"{place}.winsorize",
                source=source,
                lower=exact(100 * tail),
                upper=exact(100 - 100 * tail),
                low=low,
                high=high,
                count=made.rows,
            )


def _sentence(narrator: Narrator, node: ColumnName | Derived, is_in_table: bool) -> Text:
    """What a table of definitions holds is not said again, except that values were winsorized."""
    name = narrator.names(node)
    definition = _definition(narrator, node)
    made = narrator.scope.preparations.get(node.name)
    sentences = []
    if definition and not is_in_table:
        sentences.append(narrator.say("preparation.defined", name=name, definition=definition))
    is_explained = is_in_table or (definition and isinstance(node, Derived))
    if (made and isinstance(made.recipe, Winsorize)) or not is_explained:
        recipe = _recipe(narrator, node, "preparation")
        # 年龄组按年龄分为… would say it twice.
        is_evident = (
            made
            and isinstance(made.recipe, Cut)
            and plain(name.text).startswith(plain(narrator.names(made.sources[0]).text))
        )
        sentences.append(
            narrator.say("preparation.lead", name=() if is_evident else name, recipe=recipe) if recipe else ()
        )
    return join(sentences)


def _definition(narrator: Narrator, node: ColumnName | Derived) -> Text:
    return literal((_declared(narrator, node).definition or "").strip().rstrip("。"))


def _coding(narrator: Narrator, variable: _Used) -> Text:
    if isinstance(variable.node, Derived):
        return ()
    return word_coding(narrator, variable.node, variable.codings)


def _entry_form(narrator: Narrator, variable: _Used) -> Text:
    if set(variable.forms) <= {variable.node}:
        return narrator.say("coding.as_recorded")
    is_centred = all(form in (variable.node, Call("center", variable.node)) for form in variable.forms)
    if is_centred:
        return narrator.say(
            "coding.centred" if variable.node not in variable.forms else "coding.partly_centred"
        )
    return narrator.say("coding.transformed", forms=[narrator.names(form) for form in variable.forms])


def _coding_table(narrator: Narrator, analysed: Sequence[_Used]) -> Table | None:
    """For the models' variables, if any of them is coded."""
    modelled = [variable for variable in analysed if variable.role != "other"]
    codings = [_coding(narrator, variable) for variable in modelled]
    if not any(codings):
        return None
    body = [
        row(narrator.stub(variable.node), coding or _entry_form(narrator, variable))
        for variable, coding in zip(modelled, codings, strict=True)
    ]
    return narrator.table("coding", [("variable", "left"), ("coding", "left")], body)


def _defined(narrator: Narrator, variable: _Used) -> Text:
    node = variable.node
    coding = _coding(narrator, variable)
    unit = narrator.names.unit(node)
    definition = _definition(narrator, node) or _recipe(narrator, node, "coding")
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
    gives_codes = re.search("[取为=＝]1", plain(_definition(narrator, node)))
    return join([definition, () if gives_codes else coding], "，")


def _definitions_table(narrator: Narrator, analysed: Sequence[_Used]) -> Table | None:
    definitions = [_defined(narrator, variable) for variable in analysed]
    if not any(definitions):
        return None
    has_types = any(variable.role != "other" for variable in analysed)
    has_symbols = any(
        plain(narrator.names(variable.node).text) != variable.node.name for variable in analysed
    )
    body: list[Row] = []
    previous = ""
    for variable, definition in zip(analysed, definitions, strict=True):
        kind = _TYPES[variable.role]
        cells: list[Value] = [narrator.say(f"role.{kind}") if kind != previous else ()] if has_types else []
        cells.append(narrator.names(variable.modelled))
        cells += [spelling(variable.modelled)] if has_symbols else []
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
        if variable.role not in ("other", "response") and _coding(narrator, variable)
    ]
    return narrator.say("sample.coded", variables=_listed(narrator, coded)) if coded else ()


def _roles(narrator: Narrator, analysed: Sequence[_Used], has_stand_ins: bool) -> Text:
    clauses = []
    for kind, variables in groupby(analysed, key=lambda variable: _TYPES[variable.role]):
        role = narrator.say(f"role.{kind}")
        first, *others = (narrator.names(variable.modelled) for variable in variables)
        if others and (kind == "response" or (kind == "focus" and has_stand_ins)):
            clauses.append(
                narrator.say(
                    "sample.role.others",
                    role=role,
                    first=first,
                    variables=listing(narrator, [*others], _MAX_LISTED),
                )
            )
        elif kind != "other":
            clauses.append(
                narrator.say(
                    "sample.role", role=role, variables=listing(narrator, [first, *others], _MAX_LISTED)
                )
            )
    return join(clauses)


def describe_variables(narrator: Narrator, chapters: Sequence[Chapter]) -> Contribution:
    analysed = _analysed(narrator, combine(*(chapter.content for chapter in chapters)))
    nodes = dict.fromkeys(
        [*_used_variables(narrator, chapters), *map(ColumnName, narrator.scope.preparations)]
    )
    has_definitions = "definitions" in (narrator.style.variable_table, narrator.style.units)
    if has_definitions:
        analysed = [form for variable in analysed for form in variable.by_form()]
    table = (_definitions_table if has_definitions else _coding_table)(narrator, analysed)
    in_table = [variable.node for variable in analysed] if has_definitions else []
    sentences = [_sentence(narrator, node, node in in_table) for node in nodes]
    scales = word_scales(narrator, chapters)
    if table is None:
        return combine(scales, paragraph(*sentences))
    foci = [
        {expression for expression, role in chapter.content.variables if role == "focus"}
        for chapter in chapters
    ]
    has_stand_ins = len(next(filter(None, foci), ())) == 1  # later ones only take the first one's place
    lead = _roles(narrator, analysed, has_stand_ins) if has_definitions else _coded(narrator, analysed)
    pointer = narrator.say("sample.coding", lead=lead, table=table)
    ordered = [pointer, *sentences] if has_definitions else [*sentences, pointer]
    return combine(scales, paragraph(*ordered), [table])
