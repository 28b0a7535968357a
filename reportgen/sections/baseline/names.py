"""What the groups of a comparison are called."""

import re

from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.sections.groups import as_group, name_group, short_group_name
from reportgen.wording.narrator import Narrator

# 死亡 and 未发生 say what a group is. 是, 2 and ≥60 need the variable's name.
_TELLING = re.compile(r"(?!其[他它]$)[\u4e00-\u9fff]{2,}|.+组")


def own_name(narrator: Narrator, by: Term, level: str) -> Text:
    """女性 or 发生组. Empty if the level cannot stand without its variable."""
    short = short_group_name(narrator, by.expression, level)
    return short or (as_group(narrator, level) if _TELLING.fullmatch(level) else ())


def group_name(narrator: Narrator, by: Term, level: str) -> Text:
    return own_name(narrator, by, level) or name_group(narrator, by.expression, [level])
