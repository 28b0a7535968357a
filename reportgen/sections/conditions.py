"""A filter's condition in words."""

from reportgen.document.text import Run, Text
from reportgen.terms.tree import Comparison, Condition, Constant, Logic
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import exact, with_unit


def _closed_range(narrator: Narrator, first: Condition, second: Condition) -> Text:
    """年龄为18～80岁. Empty unless the two are the bounds of one variable."""
    match first, second:
        case (
            Comparison(left=variable, operator=">=", right=Constant(value=low, text="")),
            Comparison(left=same, operator="<=", right=Constant(value=high, text="")),
        ) if variable == same:
            span = with_unit(narrator.numbers.span(exact(low), exact(high)), narrator.names.unit(variable))
            return narrator.say("filter.is", name=narrator.names(variable), level=span)
    return ()


def condition_text(narrator: Narrator, condition: Condition, within: str = "or") -> Text:
    if not isinstance(condition, Logic):
        return narrator.names.condition(condition)
    if condition.operator == "and" and (span := _closed_range(narrator, condition.left, condition.right)):
        return span
    left, right = (
        condition_text(narrator, side, condition.operator) for side in (condition.left, condition.right)
    )
    text = narrator.say(f"filter.{condition.operator}", left=left, right=right)
    return (Run("（"), *text, Run("）")) if within == "and" and condition.operator == "or" else text
