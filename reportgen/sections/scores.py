"""A scale's name is that of a trait. What is high or low is its score, or its level."""

import re

from reportgen.document.text import Text, plain
from reportgen.models.scales import scoring
from reportgen.terms.tree import ColumnName, Derived, Expression, logged
from reportgen.wording.narrator import Narrator

DURATION = re.compile("(?:年限|时间|时长|病程|[工车]龄)$")  # which is long or short
_DEFINED_AS_LOGARITHM = re.compile("对数值?。?$")
COUNT = re.compile("(?:[次个种病目周天时人]数|数量)$")  # of which there are more or fewer
_NAMES_A_QUANTITY = re.compile("(?:分|值|数|量|率|绩|水平)$")
_MAY_NAME_A_TRAIT = re.compile(r"(?![龄时间长高重度比额积期级限])[\u4e00-\u9fff]$")


def score_suffix(narrator: Narrator, variable: Expression, *, is_compared: bool = False) -> Text:
    """得分 for a scale. Before 高于 or 低于, the style's word for any other trait that has no unit."""
    name = plain(narrator.names(variable).text)
    if _NAMES_A_QUANTITY.search(name):
        return ()
    if scoring(narrator.scope, variable):  # the unit 分 would not tell: it is also a minute
        return narrator.say("word.score")
    is_trait = _MAY_NAME_A_TRAIT.search(name) and not narrator.names.unit(variable)
    return narrator.say("word.level") if is_trait and is_compared else ()


def hides_logarithm(narrator: Narrator, variable: Expression) -> bool:
    """Whether its values are logarithms, while its name is that of the quantity."""
    is_logged = logged(variable) or (
        isinstance(variable, ColumnName | Derived)
        and _DEFINED_AS_LOGARITHM.search(narrator.scope.declaration(variable).definition or "")
    )
    return bool(is_logged) and not re.search("(?i)对数|ln|log", plain(narrator.names(variable).text))


def name_of_values(narrator: Narrator, variable: Expression) -> Text:
    """Where a sentence gives its values or their change."""
    name = narrator.names(variable).text
    return narrator.say("summary.logged", name=name) if hides_logarithm(narrator, variable) else name


def measure_name(narrator: Narrator, variable: Expression, *, is_compared: bool = False) -> Text:
    return narrator.names(variable).text + score_suffix(narrator, variable, is_compared=is_compared)
