"""What the groups of a comparison are called."""

from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.sections.groups import TELLING, as_group, name_group, short_group_name
from reportgen.wording.narrator import Narrator


def own_name(narrator: Narrator, by: Term, level: str) -> Text:
    """女性 or 发生组. Empty if the level cannot stand without its variable."""
    short = () if level in ("发生", "未发生") else short_group_name(narrator, by.expression, level)
    return short or (as_group(narrator, level) if TELLING.fullmatch(level) else ())


def group_name(narrator: Narrator, by: Term, level: str) -> Text:
    return own_name(narrator, by, level) or name_group(narrator, by.expression, [level])
