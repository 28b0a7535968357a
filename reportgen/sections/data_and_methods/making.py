"""How a derived variable was made, as a sentence or as a table's cell."""

import re
from collections.abc import Iterator

from reportgen.data.variable import Declaration
from reportgen.design.computed import Computed, Formula, Indicator, Shift, Treated
from reportgen.design.days import days_label
from reportgen.design.logarithms import logged_quantity
from reportgen.design.preparation import Cut, Days, Scale, Winsorize
from reportgen.document.text import Text, literal, plain
from reportgen.sections.conditions import condition_text
from reportgen.sections.description.coding import level_names
from reportgen.sections.description.formats import descriptive
from reportgen.sections.description.scales import score_phrase
from reportgen.sections.panel.extent import unit_name
from reportgen.terms.tree import Binary, ColumnName, Comparison, Constant, Derived, Expression, Node, children
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.names import numeral
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import exact

# A definition may go on from the name as a sentence, or say how it was asked.
_DEFINING = {
    "采用|包括|[以由].+(?:测量|表示|衡量|得到|构成)|指(?![数标])|是指": ".predicate",
    "(?:按|根据|依据).+(?:分|判定|诊断|计算)": ".predicate",
    "单题": ".asked",
    ".{1,3}题": ".measured",
    "[^，]*(?:：|包括|[取为=＝][01](?![0-9.]))": ".listed",
}
# It says no more than the sentence that gives the cut's groups.
_CUT_BY = (
    "(?:按照?|根据|依据|以){}的?(?:样本)?(?:中位数|[三四]分位数)?(?:为界)?(?:划?分为?.{{0,2}}组|划分|分类)"
)


def _declared(narrator: Narrator, node: ColumnName | Derived) -> Declaration:
    return narrator.scope.declaration(node)


def printed_variables(narrator: Narrator, node: Node) -> Iterator[ColumnName | Derived]:
    if isinstance(node, ColumnName | Derived) and narrator.names.is_variable(node):
        yield node
    else:
        for child in children(node):
            yield from printed_variables(narrator, child)


def _formula(narrator: Narrator, body: Expression, place: str) -> Text:
    """With the units that its variables must be in."""
    match body:
        case Binary("/", days, Constant(value)) if place == "preparation" and 30 <= value <= 30.5:
            if plain(narrator.names(days).text).endswith("天数") or narrator.names.unit(days) in ("天", "d"):
                return narrator.say("preparation.months", days=narrator.names(days), count=exact(value))
    by_unit: dict[str, list[Value]] = {}
    for variable in dict.fromkeys(printed_variables(narrator, body)):
        if unit := narrator.names.unit(variable):
            by_unit.setdefault(unit, []).append(narrator.names(variable))
    units = [narrator.say("unit.of", names=names, unit=unit) for unit, names in by_unit.items()]
    is_ratio = (
        len(by_unit) == 1 and isinstance(body, Binary) and body.operator == "/" and len(*by_unit.values()) > 1
    )
    said = narrator.say("formula.units", units=join(units, "，")) if units and not is_ratio else ()
    return narrator.say(f"{place}.formula", formula=narrator.names(body), units=said)


def _computed(narrator: Narrator, recipe: Computed, place: str) -> Text:
    match recipe:
        case Formula(source):
            return _formula(narrator, source, place)
        case Indicator(condition) if recipe.is_named or place == "coding":
            return narrator.say(f"{place}.indicator", condition=condition_text(narrator, condition))
        case Treated():
            return narrator.say(f"{place}.treated", units=unit_name(narrator))
        case Shift(function, source, periods) if place == "coding":
            own = given_definition(narrator, source) if isinstance(source, ColumnName | Derived) else ()
            return narrator.say(
                f"coding.{function}", definition=own or narrator.names(source), count=numeral(periods)
            )
    what = narrator.names.recipe(recipe)
    return (
        what
        if place == "coding"
        else narrator.say("preparation.computed", what=what)
        if recipe.is_named
        else ()
    )


def winsorizing_sentence(narrator: Narrator) -> Text:
    """Of the variables that keep their names."""
    scope = narrator.scope
    tails = {name: tail for name, tail in scope.tails.items() if name in scope.winsorized}
    if not tails:
        return ()
    tail = next(iter(tails.values()))
    names = listing(narrator, [narrator.names(ColumnName(name)) for name in tails], 30)
    return narrator.say(
        "preparation.winsorized", names=names, lower=exact(100 * tail), upper=exact(100 - 100 * tail)
    )


def _as_named(narrator: Narrator, source: Expression) -> Expression:
    """A column without a label goes by the variable that renames it."""
    scope = narrator.scope
    if not isinstance(source, ColumnName) or scope.declaration(source).label:
        return source
    for name, recipe in list(scope.derivations.items()):
        formula = recipe.spelling if isinstance(recipe, Formula) else recipe
        if formula == source.name and scope.declaration(ColumnName(name)).label:
            return scope.term(name).expression
    return source


def _hides_its_source(narrator: Narrator, node: ColumnName | Derived) -> bool:
    """兄弟姐妹数, cut from nsibs, is the reader's only name for both."""
    source = narrator.names(_as_named(narrator, narrator.scope.preparations[node.name].sources[0]))
    name = plain(narrator.names(node).text)
    return (
        bool(re.fullmatch("[a-z][a-z0-9_]+", plain(source.text))) and not name.isascii() and name[-1] != "组"
    )


def recipe_text(narrator: Narrator, node: ColumnName | Derived, place: str) -> Text:
    """`place` is coding, for a table's cell, or preparation, for a sentence with the figures."""
    if isinstance(node, Derived) and isinstance(node.body, ColumnName):  # only renamed
        return ()
    if isinstance(node, Derived):
        return _formula(narrator, node.body, place)
    if isinstance(recipe := narrator.scope.derivations.get(node.name), Computed):
        return _computed(narrator, recipe, place)
    made = narrator.scope.preparations.get(node.name)
    if made is None:
        original = logged_quantity(narrator.scope, node.name) if place == "coding" else None
        return narrator.say("coding.log_of", name=original) if original else ()
    if isinstance(made.recipe, Days):
        return narrator.say(f"{place}.days", days=days_label(narrator.scope.dataset, made.recipe))
    source = narrator.names(_as_named(narrator, made.sources[0]))
    match made.recipe:
        case Scale() as scale:
            return score_phrase(narrator, node.name, scale) if place == "coding" else ()
        case Cut(breaks=breaks, quantiles=None) if place == "preparation" and _hides_its_source(
            narrator, node
        ):
            groups = level_names(narrator, narrator.scope.variable(node.name))
            return narrator.say("preparation.cut.bare", count=len(breaks) + 1, groups=[*groups])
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


def _only_rescales(narrator: Narrator, node: ColumnName | Derived) -> bool:
    """生存时间 = t2/30.4375 tells a reader nothing, who has never met t2."""
    match node:
        case Derived(_, Binary("*" | "/", ColumnName() as column, Constant())):
            return (
                plain(narrator.names(column).text).isascii()
                and not plain(narrator.names(node).text).isascii()
            )
    return False


def _levels_tell(narrator: Narrator, node: ColumnName | Derived) -> bool:
    """An indicator whose levels are ≤1个 and ≥2个 needs no condition."""
    scope = narrator.scope
    factor = scope.factor(node) if isinstance(scope.derivations.get(node.name), Indicator) else None
    return factor is not None and all(re.search("[<>≤≥～]|以[上下]", level) for level in factor.levels)


def _name_tells(narrator: Narrator, node: ColumnName | Derived) -> bool:
    """复发或死亡 is plainer than 复发状态+生存状态≥1."""
    match narrator.scope.derivations.get(node.name):
        case Indicator(
            Comparison(">=", Binary("+"), Constant(1)) | Comparison(">", Binary("+"), Constant(0))
        ):
            return "或" in plain(narrator.names(node).text)
    return False


def _labelled_indicator(narrator: Narrator, node: ColumnName | Derived) -> Text:
    """The text knows it by its levels, and not by 1 and 0."""
    recipe, levels = narrator.scope.derivations.get(node.name), dict(_declared(narrator, node).levels or ())
    if not isinstance(recipe, Indicator) or set(levels) != {"0", "1"}:
        return ()
    condition = condition_text(narrator, recipe.source)
    key = (
        "preparation.indicator.means"
        if levels["1"] in ("是", "有", "发生")
        else "preparation.indicator.levels"
    )
    return narrator.say(key, condition=condition, level=levels["1"], other=levels["0"])


def making_sentence(
    narrator: Narrator, node: ColumnName | Derived, is_in_table: bool, follows_a_cut: bool
) -> Text:
    """What a table of definitions holds is not said again, except that values were winsorized."""
    name = narrator.names(node)
    definition = given_definition(narrator, node)
    made = narrator.scope.preparations.get(node.name)
    sentences = []
    source = plain(narrator.names(made.sources[0]).text) if made and isinstance(made.recipe, Cut) else ""
    repeats_the_cut = source and re.fullmatch(_CUT_BY.format(re.escape(source)), plain(definition))
    if definition and not is_in_table and not repeats_the_cut:
        form = next((key for start, key in _DEFINING.items() if re.match(start, plain(definition))), "")
        form = form or ".listed" * bool(
            re.search("为.+，.+为|.为[^，]{1,4}$", plain(definition))
        )  # a clause cannot follow 指
        sentences.append(narrator.say(f"preparation.defined{form}", name=name, definition=definition))
    gives_limits = source and not repeats_the_cut and re.search("[0-9]", plain(definition))
    is_formula = (
        gives_limits
        or isinstance(node, Derived)
        or isinstance(narrator.scope.derivations.get(node.name), Computed)
    )
    is_explained = (
        is_in_table
        or (definition and is_formula)
        or _only_rescales(narrator, node)
        or _levels_tell(narrator, node)
        or _name_tells(narrator, node)
    )
    if made and isinstance(made.recipe, Winsorize) and "缩尾" in plain(name.text):  # its name says the rest
        tail, source = 100 * made.recipe.tail, plain(narrator.names(made.sources[0]).text)
        sentences.append(
            narrator.say(
                "preparation.winsorized.also", name=source, lower=exact(tail), upper=exact(100 - tail)
            )
        )
    elif (made and isinstance(made.recipe, Winsorize)) or not is_explained:
        recipe = recipe_text(narrator, node, "preparation")
        # 年龄组按年龄分为… would say it twice.
        is_evident = (
            made
            and isinstance(made.recipe, Cut)
            and (plain(name.text).startswith(source[:4]) or plain(name.text).endswith("组"))
        )
        recipe = _labelled_indicator(narrator, node) or recipe
        subject = narrator.names.with_unit(node, "parentheses") if isinstance(node, Derived) else name
        sentences.append(
            narrator.say(
                "preparation.lead",
                name=narrator.say(f"preparation.cases{'.also' * follows_a_cut}") if is_evident else subject,
                recipe=recipe,
            )
            if recipe
            else ()
        )
    return join(sentences)


def given_definition(narrator: Narrator, node: ColumnName | Derived) -> Text:
    return literal((_declared(narrator, node).definition or "").strip().rstrip("。"))
