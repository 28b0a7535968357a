"""What is said of absorbed fixed effects."""

from collections.abc import Mapping, Sequence

from reportgen.design.computed import Shift, sources
from reportgen.design.grouping import Grouping
from reportgen.design.sample import own_singletons
from reportgen.design.scope import Scope, Term
from reportgen.document.text import Text
from reportgen.sections.contribution import Method
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Node, column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.key_names import key_name
from reportgen.wording.narrator import Narrator


def group_name(narrator: Narrator, grouping: Grouping) -> Text:
    """企业, or 行业×年份."""
    return join([key_name(narrator.say, part.label) for part in grouping.parts], "×")


def effect_names(context: ModelContext) -> list[Value]:
    effects = context.model.setup.effects
    return [group_name(context.narrator, effect) for effect in effects.groupings] if effects else []


def absorbed_methods(context: ModelContext) -> list[Method]:
    return [Method("model", context.say("methods.absorbed"))] if context.model.setup.effects else []


def _origins(scope: Scope, node: Node) -> set[str]:
    """The columns behind its lags, differences and formulas."""
    found: set[str] = set()
    for name in column_names(node):
        found.update(*([_origins(scope, own) for own in sources(scope.derivations.get(name))] or [{name}]))
    return found


def dynamic_limitations(context: ModelContext) -> list[Text]:
    """Demeaning ties the lagged response to the error (Nickell 1981, Econometrica 49(6))."""
    design = context.design
    scope, panel = design.scope, design.scope.panel
    if not panel or not any(effect.names == {panel.unit.name} for effect in absorbed_effects([context])):
        return []
    own = _origins(scope, design.response.expression)
    lags = [term for term in design.terms if scope.rests_on(term.expression, Shift)]
    is_dynamic = any(_origins(scope, term.expression) == own for term in lags)
    return [context.say("limit.dynamic")] if is_dynamic else []


def dummies_of(context: ModelContext, effect: Grouping) -> Term | None:
    """The term by which a model that cannot absorb the effect holds it."""
    factors = (term for term in context.model.terms if context.narrator.scope.factor(term.expression))
    return next((term for term in factors if effect.names == set(column_names(term.expression))), None)


def absorbed_effects(contexts: Sequence[ModelContext]) -> list[Grouping]:
    absorbing = filter(None, (context.model.setup.effects for context in contexts))
    return list(dict.fromkeys(effect for effects in absorbing for effect in effects.groupings))


def effect_rows(narrator: Narrator, contexts: Sequence[ModelContext]) -> list[tuple[Text, list[Text]]]:
    """是 or 否 in each column, for each effect that any column absorbs. 行业×年份 holds 年份."""

    def holds(context: ModelContext, effect: Grouping) -> bool:
        is_absorbed = any(effect.names <= own.names for own in absorbed_effects([context]))
        return is_absorbed or dummies_of(context, effect) is not None

    return [
        (
            narrator.say("row.effect", name=group_name(narrator, effect)),
            [narrator.say("cell.yes" if holds(context, effect) else "cell.no") for context in contexts],
        )
        for effect in absorbed_effects(contexts)
    ]


def unrepeated_folds(
    contexts: Sequence[ModelContext], folded: Mapping[str, Sequence[Term]]
) -> dict[str, Sequence[Term]]:
    """Less those of nothing but dummies that the rows of effects already stand for."""
    shown = {dummies_of(context, effect) for context in contexts for effect in absorbed_effects(contexts)}
    return {name: terms for name, terms in folded.items() if not shown.issuperset(terms)}


def effects_note(context: ModelContext) -> Text:
    """For a table without those rows."""
    names = effect_names(context)
    return context.say("note.absorbed_effects", effects=names) if names else ()


def absorbed_notes(narrator: Narrator, contexts: Sequence[ModelContext]) -> list[Text]:
    """Of a table of several models, whose text does not name what each leaves out."""
    numbers: dict[Text, list[Value]] = {}
    for number, context in enumerate(contexts, 1):
        if columns := context.model.absorbed_columns:
            said = narrator.say("regression.absorbed", columns=context.columns_by_term(columns))
            numbers.setdefault(said, []).append(narrator.say("columns.number", number=number))
    return [
        said if len(own) == len(contexts) else narrator.say("note.in_columns", columns=join(own), note=said)
        for said, own in numbers.items()
    ]


def singletons_note(narrator: Narrator, contexts: Sequence[ModelContext], labels: Sequence[Text]) -> Text:
    counts = [own_singletons(context.design.sample) for context in contexts]
    if not any(counts):
        return ()
    if len(set(counts)) == 1:
        return narrator.say("note.singletons" + ".each" * (len(counts) > 1), count=counts[0])
    having = [(label, count) for label, count in zip(labels, counts, strict=True) if count]
    if len(having) > 1 and len({count for _, count in having}) == 1:
        columns = join([label for label, _ in having])
        return narrator.say("note.singletons.alike", columns=columns, count=having[0][1])
    which = "all" if len(having) == len(counts) else "columns" if len(having) > 1 else "column"
    return narrator.say(
        f"note.singletons.{which}",
        columns=join([label for label, _ in having]),
        counts=[narrator.say("note.singletons.count", count=count) for _, count in having],
    )
