"""A scale's name is that of a trait. What is high or low is its score."""

import re

from reportgen.document.text import Text, plain
from reportgen.models.scales import scoring
from reportgen.terms.tree import Expression
from reportgen.wording.narrator import Narrator

_NAMES_A_QUANTITY = re.compile("(?:分|值|数|量|率|绩|水平)$")


def score_suffix(narrator: Narrator, variable: Expression) -> Text:
    """得分, or nothing."""
    is_score = scoring(narrator.scope, variable)  # the unit 分 would not tell: it is also a minute
    needs_it = is_score and not _NAMES_A_QUANTITY.search(plain(narrator.names(variable).text))
    return narrator.say("word.score") if needs_it else ()


def measure_name(narrator: Narrator, variable: Expression) -> Text:
    return narrator.names(variable).text + score_suffix(narrator, variable)
