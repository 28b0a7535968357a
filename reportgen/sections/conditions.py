"""A filter's condition in words."""

from dataclasses import replace

from reportgen.document.text import Run, Text, plain
from reportgen.terms.tree import Comparison, Condition, Constant, LevelTest, Logic
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import exact, with_unit

_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "!=": "=="}


def negated(condition: Condition) -> Condition | None:
    """None where the opposite is harder to read: of a value that is picked, or of alternatives."""
    match condition:
        case Comparison(operator) if operator in _OPPOSITES:
            return replace(condition, operator=_OPPOSITES[operator])
        case LevelTest(equal=False):
            return replace(condition, equal=True)
        case Logic("or", Comparison("<" | "<=", variable) as below, Comparison(">" | ">=", same) as above):
            first, second = negated(below), negated(above)
            return Logic("and", first, second) if variable == same and first and second else None
        case Logic("and", left, right) if (first := negated(left)) and (second := negated(right)):
            return Logic("or", first, second)
    return None


def _closed_range(narrator: Narrator, first: Condition, second: Condition) -> Text:
    """年龄为18～80岁. Empty unless the two are the bounds of one variable."""
    match first, second:
        case (
            Comparison(left=variable, operator=">=", right=Constant(value=low, text="")),
            Comparison(left=same, operator="<=", right=Constant(value=high, text="")),
        ) if variable == same:
            span = with_unit(narrator.numbers.span(exact(low), exact(high)), narrator.names.unit(variable))
            if narrator.names.is_year(variable) and low >= 1000:
                return narrator.say("year.span", span=span)
            return narrator.say("filter.is", name=narrator.names(variable), level=span)
    return ()


def _alternatives(condition: Condition) -> list[Condition]:
    if isinstance(condition, Logic) and condition.operator == "or":
        return _alternatives(condition.left) + _alternatives(condition.right)
    return [condition]


def _levels_of_one(narrator: Narrator, condition: Condition) -> Text:
    """省份为北京、天津或上海. Empty unless the condition only lists levels of one variable."""
    alternatives = _alternatives(condition)
    tests = [own for own in alternatives if isinstance(own, LevelTest) and own.equal]
    if len(tests) < len(alternatives) or len({test.column for test in tests}) > 1:
        return ()
    factor = narrator.scope.grouping(tests[0].column.name).factor
    assert factor is not None
    *middle, last = (factor.levels[test.level] for test in tests[1:])
    return narrator.say(
        "filter.or", left=join([narrator.names.condition(tests[0]), *middle], "、"), right=last
    )


def _years(narrator: Narrator, condition: Condition) -> Text:
    """1974、1975和1980年. Empty unless the condition only lists years."""
    alternatives = _alternatives(condition)
    years: list[Value] = [
        exact(own.right.value)
        for own in alternatives
        if isinstance(own, Comparison) and own.operator == "==" and isinstance(own.right, Constant)
        if narrator.names.is_year(own.left) and own.right.value >= 1000
    ]
    return narrator.say("year.is", year=years) if len(years) == len(alternatives) else ()


def _other_levels(narrator: Narrator, test: LevelTest) -> Text:
    """为部分参加或全部参加 for 不为未参加. Empty where more than two levels are left."""
    factor = narrator.scope.grouping(test.column.name).factor
    assert factor is not None
    others = [level for level in range(len(factor.levels)) if level != test.level]
    if not 0 < len(others) <= 2:
        return ()
    first = narrator.names.condition(replace(test, equal=True, level=others[0]))
    return join([first, *(factor.levels[level] for level in others[1:])], "或")


def condition_text(narrator: Narrator, condition: Condition, within: str = "or") -> Text:
    if (
        isinstance(condition, LevelTest)
        and not condition.equal
        and (rest := _other_levels(narrator, condition))
    ):
        return rest
    if not isinstance(condition, Logic):
        return narrator.names.condition(condition)
    if condition.operator == "and" and (span := _closed_range(narrator, condition.left, condition.right)):
        return span
    if levels := _levels_of_one(narrator, condition) or _years(narrator, condition):
        return levels
    left, right = (
        condition_text(narrator, side, condition.operator) for side in (condition.left, condition.right)
    )
    match condition:
        case Logic(_, Comparison(left=variable), Comparison(left=same)) if variable == same:
            name = narrator.names(variable).text  # 年龄<18岁或>80岁
            right = (
                right[len(name) :]
                if right[: len(name)] == name and plain(right[len(name) :])[:1] in "<>≤≥"
                else right
            )
    text = narrator.say(f"filter.{condition.operator}", left=left, right=right)
    return (Run("（"), *text, Run("）")) if within == "and" and condition.operator == "or" else text
