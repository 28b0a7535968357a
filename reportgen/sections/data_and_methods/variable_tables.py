"""The table of the variables' coding, or of their definitions."""

import re
from collections.abc import Iterable, Sequence

from reportgen.design.computed import Indicator
from reportgen.design.preparation import Cut
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text, plain
from reportgen.sections.contribution import Chapter
from reportgen.sections.data_and_methods.making import given_definition, recipe_text
from reportgen.sections.data_and_methods.variable_roles import UNMODELLED, UsedVariable, analysed_variables
from reportgen.sections.description.coding import word_coding
from reportgen.sections.findings.steps import step_amount
from reportgen.terms.tree import Call, ColumnName, Derived, Expression, Spline, logged, multiplicands
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, row
from reportgen.wording.numbers import UNDEFINED, exact
from reportgen.wording.symbols import Symbols

MAX_LISTED = 8


def coding_of(narrator: Narrator, variable: UsedVariable) -> Text:
    if isinstance(variable.node, Derived):
        return ()
    return word_coding(narrator, variable.node, variable.codings)


def _entry_form(narrator: Narrator, variable: UsedVariable) -> Text:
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


def coding_table(
    narrator: Narrator, analysed: Sequence[UsedVariable], chapters: Sequence[Chapter]
) -> Table | None:
    """For the models' variables, if any of them is coded."""
    modelled = [variable for variable in analysed if variable.role not in UNMODELLED]
    codings = [coding_of(narrator, variable) for variable in modelled]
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
    own = {
        variable.node for variable in analysed_variables(narrator, [first]) if variable.role not in UNMODELLED
    }
    later = [
        variable for variable in modelled if variable.node not in own and narrator.style.coding_before_model
    ]
    responses = [variable for variable in later if variable.role == "response"]
    others = [variable for variable in later if variable not in responses]
    notes = [
        narrator.say(key, variables=listed(narrator, variables))
        for key, variables in (("note.coding.later", others), ("note.coding.later.responses", responses))
        if variables
    ]
    return narrator.table("coding", [("variable", "left"), ("coding", "left")], body, notes)


def is_cut(narrator: Narrator, node: ColumnName | Derived) -> bool:
    return isinstance(getattr(narrator.scope.preparations.get(node.name), "recipe", None), Cut)


def _defined(narrator: Narrator, variable: UsedVariable) -> Text:
    node = variable.node
    coding = coding_of(narrator, variable)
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
    gives_groups = is_cut(narrator, node) and given_definition(narrator, node) and not variable.codings
    also = narrator.say("coding.also", role=narrator.say(f"role.{variable.also}")) if variable.also else ()
    return join([join([definition, () if gives_codes or gives_groups else coding], "，"), also], "；")


def definitions_table(
    narrator: Narrator, analysed: Sequence[UsedVariable], product: Expression | None
) -> Table | None:
    definitions = [_defined(narrator, variable) for variable in analysed]
    if not any(definitions):
        return None
    has_types = any(variable.role not in UNMODELLED for variable in analysed)
    has_symbols = any(
        plain(narrator.names(variable.node).text) != plain(Symbols(narrator.names)(variable.node))
        for variable in analysed
    )
    body: list[Row] = []
    previous = ""
    lines = [(own.role, own.modelled, said) for own, said in zip(analysed, definitions, strict=True)]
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


def listed(narrator: Narrator, variables: Iterable[UsedVariable]) -> Value:
    return listing(narrator, [narrator.names(variable.node) for variable in variables], MAX_LISTED)
