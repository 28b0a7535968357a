"""What each column of a robustness table does differently from the baseline, or from most of the others."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import TypeVar

from reportgen.design.computed import Shift
from reportgen.design.scope import Term
from reportgen.document.text import Text, plain
from reportgen.sections.conditions import condition_text, negated
from reportgen.sections.linear.absorbed import absorbed_effects, dummies_of, effect_names, group_name
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Call, Comparison, Condition, Expression, LevelTest, Logic, square_of
from reportgen.wording.catalogue import Value, as_text, join
from reportgen.wording.names import numeral

_Item = TypeVar("_Item")
_REMOVAL = re.compile("(?:剔除|排除|去掉|删除).+")
_CODE = re.compile("(?:[=≠为](?:[0-9A-Za-z]+|[是否有无])|≤0)$")
_YEAR = re.compile("(?:19|20)[0-9]{2}")
_TERM_CHANGES = {(True, False): "terms", (True, True): "replaced", (False, True): "left_out"}


def _unusual(values: Sequence[Hashable]) -> list[bool]:
    """All are, unless one value is the commonest."""
    (usual, count), *others = Counter(values).most_common()
    is_tied = bool(others) and others[0][1] == count
    return [is_tied or value != usual for value in values]


def _lag_of(context: ModelContext, added: Sequence[Term], lacking: Sequence[Term]) -> int:
    """By how many periods the added terms lag those that they replace, or 0."""
    recipes = [context.design.scope.unnamed_recipe(term.expression) for term in added]
    periods = recipes[0].periods if recipes and isinstance(recipes[0], Shift) else 0
    return periods if set(recipes) == {Shift("lag", term.expression, periods) for term in lacking} else 0


def _term_changes(context: ModelContext, usual: Sequence[Term], focus: Sequence[Expression]) -> Text:
    added = [term for term in context.design.terms if term not in usual]
    lacking = [term for term in usual if term not in context.design.terms]
    # A new key variable stands in for the old, and not for a control that also went.
    replaced = [term for term in lacking if term.expression in focus]
    if added and replaced and replaced != lacking and all(map(context.is_key, added)):
        dropped = [term for term in lacking if term not in replaced]
        own = _term_changes(context, [term for term in usual if term not in dropped], focus)
        return join([own, context.say("variant.left_out", others=context.term_names(dropped))], "、")
    if not added and not lacking:
        return ()
    if {term.expression for term in added} == {Call("ln", term.expression) for term in lacking}:
        return context.say("variant.logged", terms=context.term_names(lacking))
    if periods := _lag_of(context, added, lacking):
        controls = [term for term in context.design.terms if term in context.unread_terms]
        key = "variant.controls_lagged" if added == controls else "variant.lagged"
        return context.say(key, terms=context.term_names(lacking), count=numeral(periods))
    squared = [term for term in usual if square_of(term.expression) in {own.expression for own in added}]
    if len(squared) == len(added) and not lacking:
        return context.say("variant.squared", terms=context.term_names(squared))
    key = _TERM_CHANGES[bool(added), bool(lacking)]
    return context.say(f"variant.{key}", terms=context.term_names(added), others=context.term_names(lacking))


def _crossed_parts(name: Value) -> set[str]:
    return set(plain(as_text(name)).split("×"))


def _effect_changes(context: ModelContext, usual: Sequence[Value]) -> Text:
    own = effect_names(context)
    added = [name for name in own if name not in usual]
    held = [_crossed_parts(name) for name in own]  # 行业×年份 holds 年份
    lacking = [name for name in usual if not any(_crossed_parts(name) <= parts for parts in held)]
    if not added and not lacking:
        return ()
    key = _TERM_CHANGES[bool(added), bool(lacking)]
    return context.say(f"variant.effects.{key}", effects=added, others=lacking)


def _conditions(context: ModelContext) -> list[Condition]:
    return [step.condition for step in context.design.sample.exclusions if step.failed]


def _leaves_out(condition: Condition) -> bool:
    """Whether it is plainer to say which rows go: some values, or a span between two limits."""
    match condition:
        case Logic("and", left, right):
            return _leaves_out(left) and _leaves_out(right)
        case LevelTest(equal=False) | Comparison(operator="!=") | Logic(operator="or"):
            return True
    return False


def _filter_changes(context: ModelContext, usual: Sequence[Condition]) -> Text:
    own = [condition for condition in _conditions(context) if condition not in usual]
    match own:
        case [only] if _leaves_out(only) and (left_out := negated(only)):
            said = condition_text(context.narrator, left_out)
            # 哥伦比亚特区 needs no 州为 before it.
            name = re.fullmatch("[^为]+为([\u4e00-\u9fff]{3,})", plain(said))
            return context.say("variant.without", condition=name[1] if name else said)
    kept = join(
        [condition_text(context.narrator, condition, "and" if own[1:] else "or") for condition in own], "且"
    )
    return context.say("variant.filter", condition=kept) if own else ()


def _is_differenced(context: ModelContext, baseline: ModelContext) -> bool:
    own, usual = ([model.design.response, *model.design.terms] for model in (context, baseline))
    recipes = {context.design.scope.unnamed_recipe(term.expression) for term in own}
    return recipes == {Shift("diff", term.expression, 1) for term in usual}


def _family_name(context: ModelContext) -> Text:
    linear = "kind.linear_probability" if context.model.is_two_valued else "kind.linear"
    return context.say("kind.family" if context.model.law else linear)


def _is_fixed(context: ModelContext, term: Term) -> bool:
    """Whether the column's filter keeps one value of it."""
    return any(
        (isinstance(own, Comparison) and own.operator == "==" and own.left == term.expression)
        or (isinstance(own, LevelTest) and own.equal and own.column == term.expression)
        for own in _conditions(context)
    )


def changes_from(context: ModelContext, baseline: ModelContext) -> Text:
    is_differenced = _is_differenced(context, baseline)
    weighting = context.design.scope.weighting
    entered = {
        effect: term for effect in absorbed_effects([baseline]) if (term := dummies_of(context, effect))
    }
    dummies, as_dummies = entered.values(), [group_name(context.narrator, effect) for effect in entered]
    # A control that the column's filter or fixed effects hold still has not been given up.
    absorbed = {part for name in effect_names(context) for part in _crossed_parts(name)}
    usual = [
        term
        for term in baseline.design.terms
        if term in context.design.terms
        or baseline.is_key(term)
        or not (plain(context.name(term.expression).text) in absorbed or _is_fixed(context, term))
    ]
    changes = [
        context.say("variant.differenced" if is_differenced else "variant.response")
        if context.design.response != baseline.design.response
        else (),
        _filter_changes(context, _conditions(baseline)),
        () if is_differenced else _term_changes(context, [*usual, *dummies], [*baseline.appraisal.focus]),
        _effect_changes(context, [name for name in effect_names(baseline) if name not in as_dummies]),
        context.say("variant.family", kind=_family_name(context))
        if context.model.setup.family.name != baseline.model.setup.family.name
        else (),
        context.say("variant.instruments")
        if context.model.setup.instruments and not baseline.model.setup.instruments
        else (),
        context.say("variant.weights", name=context.name(weighting.expression))
        if weighting and weighting != baseline.design.scope.weighting
        else (),
        context.say("variant.errors", errors=context.errors_kind)
        if context.errors_kind != baseline.errors_kind
        else (),
    ]
    *earlier, last = [change for change in changes if change] or [()]
    return join([join(earlier, "、"), last], "，并")


def _title_tells(title: str, condition: str) -> bool:
    """It names the values or the years, or the condition has only a code to add."""
    values = re.split("[、或]", condition.rpartition("为")[2])
    has_years = _YEAR.search(title) and _YEAR.search(condition)
    limits = re.findall("[0-9.]+", condition)
    has_limits = limits and set(limits) <= set(re.findall("[0-9.]+", title))
    return (
        all(value in title for value in values)
        or bool(has_limits)
        or bool(has_years or _CODE.search(condition))
    )


def titled_filter(context: ModelContext, baseline: ModelContext, title: str) -> Text:
    """剔除直辖市, where the filter is all that changes. The condition follows if it says more."""
    usual = _conditions(baseline)
    own = [condition for condition in _conditions(context) if condition not in usual]
    is_all = len(own) == 1 and changes_from(context, baseline) == _filter_changes(context, usual)
    if not (is_all and _REMOVAL.fullmatch(title)):
        return ()
    left_out = negated(own[0])
    said = condition_text(context.narrator, left_out or own[0])
    if _title_tells(title, plain(said)):
        return join([title])
    if left_out and (levels := re.fullmatch("[^为<>≤≥]+为([^为<>≤≥且]+)", plain(said))):
        said = join([[*re.split("[、或]", levels[1])]])
    return context.say("variant.titled" if left_out else "variant.titled.only", title=title, condition=said)


def _usual(lists: Sequence[Sequence[_Item]]) -> list[_Item]:
    uses = Counter(item for items in lists for item in items)
    return [item for item, count in uses.items() if 2 * count > len(lists)]


def describe_variants(contexts: Sequence[ModelContext], numbers: Sequence[Text]) -> Text:
    """Empty if some column differs in nothing that can be named."""
    responses = _unusual([context.design.response for context in contexts])
    errors = _unusual([context.errors_kind for context in contexts])
    terms = _usual([context.design.terms for context in contexts])
    effects = _usual([effect_names(context) for context in contexts])
    shared = [own for own in _conditions(contexts[0]) if all(own in _conditions(other) for other in contexts)]
    clauses = []
    for position, context in enumerate(contexts):
        changes = [
            context.say("variant.response") if responses[position] else (),
            _filter_changes(context, shared),
            _term_changes(context, terms, ()),
            _effect_changes(context, effects),
            context.say("variant.errors", errors=context.errors_kind) if errors[position] else (),
        ]
        if not any(changes):
            return ()
        clauses.append(context.say("variant.column", number=numbers[position], changes=join(changes, "并")))
    return contexts[0].narrator.say("variant.all", clauses=join(clauses, "，"))
