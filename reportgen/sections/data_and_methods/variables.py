"""The paragraph on the variables: their roles, how they were made, and where their table is."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from reportgen.document.text import Text, plain
from reportgen.sections.blocks import as_one_sentence
from reportgen.sections.contribution import Chapter, Contribution, Role, combine
from reportgen.sections.data_and_methods.making import (
    given_definition,
    making_sentence,
    printed_variables,
    winsorizing_sentence,
)
from reportgen.sections.data_and_methods.variable_roles import (
    UNMODELLED,
    UsedVariable,
    analysed_variables,
    without_lags,
)
from reportgen.sections.data_and_methods.variable_tables import (
    MAX_LISTED,
    coding_of,
    coding_table,
    definitions_table,
    is_cut,
    listed,
)
from reportgen.sections.description.scales import word_scales
from reportgen.terms.tree import ColumnName, Derived, Expression, descend, multiplicands
from reportgen.wording.catalogue import join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator, paragraph


def _used_variables(narrator: Narrator, chapters: Sequence[Chapter]) -> list[ColumnName | Derived]:
    """With those that they are computed from, in order of first use."""
    expressions = (expression for chapter in chapters for expression, _ in chapter.content.variables)
    nodes = (node for expression in expressions for node in descend(expression))
    named = (
        node for node in nodes if isinstance(node, ColumnName | Derived) and narrator.names.is_variable(node)
    )
    return list(dict.fromkeys(named))


def _coded(narrator: Narrator, analysed: Sequence[UsedVariable]) -> Text:
    coded = [
        variable
        for variable in analysed
        if variable.role not in (*UNMODELLED, "response") and coding_of(narrator, variable)
    ]
    return narrator.say("sample.coded", variables=listed(narrator, coded)) if coded else ()


def _key_product(narrator: Narrator, first: Sequence[tuple[Expression, Role]]) -> Expression | None:
    """处理组×政策后, neither part of which is the key variable."""
    key, *others = {expression for expression, role in first if role == "focus"} or [None]
    if key is None or others or len(multiplicands(key)) == 1:
        return None
    return key if len(set(printed_variables(narrator, key))) > 1 else None


def _roles(
    narrator: Narrator, analysed: Sequence[UsedVariable], first: Sequence[tuple[Expression, Role]]
) -> Text:
    """`first` are the variables of the first analysis that has a focus."""
    at_first = {node for expression, _ in first for node in descend(expression)}
    has_stand_ins = (
        len({own for own, role in first if role == "focus"}) == 1
    )  # later ones only take its place
    product = _key_product(narrator, first)
    clauses = []
    for kind, variables in groupby(analysed, key=lambda variable: variable.role):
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
            others = listing(narrator, names[1:], MAX_LISTED)
            clauses.append(narrator.say(key, role=role, first=names[0], variables=others))
        elif kind not in UNMODELLED:
            added += [own.modelled for own in analysed if own.also == kind == "control"]
            later = listing(narrator, narrator.names.each(added), MAX_LISTED)
            key = "sample.role.added" if added else "sample.role"
            clauses.append(
                narrator.say(key, role=role, variables=listing(narrator, names, MAX_LISTED), later=later)
            )
    return join(clauses)


def describe_variables(narrator: Narrator, chapters: Sequence[Chapter]) -> Contribution:
    analysed = analysed_variables(narrator, chapters)
    nodes = dict.fromkeys(
        [*_used_variables(narrator, chapters), *map(ColumnName, narrator.scope.preparations)]
    )
    has_definitions = "definitions" in (narrator.style.variable_table, narrator.style.units)
    if has_definitions:
        analysed = without_lags(narrator, [form for variable in analysed for form in variable.by_form()])
    held = (chapter.content.variables for chapter in chapters)
    first = next((own for own in held if any(role == "focus" for _, role in own)), ())
    table = (
        definitions_table(narrator, analysed, _key_product(narrator, first))
        if has_definitions
        else coding_table(narrator, analysed, chapters)
    )
    in_table = [variable.node for variable in analysed] if has_definitions else []
    uses = Counter(expression for chapter in chapters for expression, _ in chapter.content.variables)
    splits = Counter(expression for chapter in chapters for expression in chapter.content.splits)
    splitting = [node for node in nodes if is_cut(narrator, node) and 0 < splits[node] == uses[node]]
    ordered_nodes = sorted(nodes, key=lambda node: (node in splitting, node not in narrator.groupings))
    cuts = [node for node in ordered_nodes if is_cut(narrator, node) and node not in splitting]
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
