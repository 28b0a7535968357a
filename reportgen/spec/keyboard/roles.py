"""What each key's value may hold, read off the schema."""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel

from reportgen.spec.analyses import RegressionOptions
from reportgen.spec.fields import Typing
from reportgen.spec.schema import Spec
from reportgen.spec.shorthands import SHORT_KEYS
from reportgen.style import Style


@dataclass
class Role:
    """All that one place in a spec may hold, in any kind of analysis. A list's items have its role."""

    typings: set[Typing] = field(default_factory=set)
    may_be_single: bool = False
    lists: int = 0  # how deep they may nest
    keys: dict[str, "Role"] = field(default_factory=dict)
    entry: "Role | None" = None  # of a mapping whose keys the user chooses

    def under(self, key: str) -> "Role":
        return self.keys.get(key) or self.entry or Role()

    def __contains__(self, typing: Typing) -> bool:
        return typing in self.typings

    @property
    def may_be_mapping(self) -> bool:
        return bool(self.keys or self.entry)

    @property
    def is_plain_list(self) -> bool:
        """A list whose items need no keys."""
        return self.lists > 0 and not self.keys and Typing.PATH not in self


@cache
def root_role() -> Role:
    """Of a spec, where a regression's keys may stand too, or of a style file."""
    root = Role()
    for model in (Spec, RegressionOptions, Style):
        _describe(root, model)
    # What the shorthands and the style reader take before the schema sees it.
    for holder in (root, root.keys.setdefault("style", Role())):
        _describe(holder, Style)
        _describe(holder.keys.setdefault("base", Role()), Annotated[str, Typing.PATH])
    for key in ("data", "style"):
        _describe(root.keys[key], Annotated[str, Typing.PATH])
    for key in SHORT_KEYS:
        _describe(root.keys[key].entry or root.keys[key], str)
    for holder in (root, root.keys["style"]):
        _describe(holder.keys["wording"].under(""), Annotated[str, Typing.PROSE])
    return root


def _describe(role: Role, annotation: Any, lists: int = 0) -> None:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        role.typings.update(note for note in arguments[1:] if isinstance(note, Typing))
        _describe(role, arguments[0], lists)
    elif origin is tuple:
        role.lists = max(role.lists, lists + 1)
        _describe(role, arguments[0], lists + 1)
    elif origin is dict:
        role.entry = role.entry or Role()
        _describe(role.entry, arguments[1])
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for key, option in annotation.model_fields.items():
            _describe(role.keys.setdefault(key, Role()), option.rebuild_annotation())
    elif annotation is str:
        role.may_be_single |= not lists
    elif origin is Literal or annotation in (int, float, bool):
        if lists:
            role.typings.add(Typing.KEYWORDS)
    else:  # a union
        for alternative in arguments:
            _describe(role, alternative, lists)
