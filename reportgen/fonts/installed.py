"""Finding a font that is installed on this machine by its family name, in any language."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from reportgen.errors import refuse, suggest

_FAMILY_NAME_IDS = (1, 16)
_REGULAR_WEIGHT = 400


@dataclass(frozen=True)
class FontFile:
    path: Path
    index: int = 0  # within a collection


@dataclass(frozen=True)
class _Member:
    file: FontFile
    italic: bool
    oddness: float  # how far its weight and width are from the regular ones


def find_family(name: str) -> tuple[FontFile, FontFile | None]:
    """The regular face, and the italic one if the family has it."""
    families = _families()
    members = sorted(
        (
            member
            for family in families
            if family.casefold() == name.casefold()
            for member in families[family]
        ),
        key=lambda member: (member.italic, member.oddness),
    )
    if not members:
        known = suggest(name, sorted(families), listed="已安装的有") if families else ""
        raise refuse(
            f"本机没有安装字体“{name}”。", f"请安装它，或删去这项设置以使用自带字体。{known}", quote=name
        )
    return members[0].file, next((member.file for member in members if member.italic), None)


def is_installed(name: str) -> bool:
    return any(family.casefold() == name.casefold() for family in _families())


def _families() -> dict[str, list[_Member]]:
    # Matplotlib's own list of families has English names only, and is as old as its cache.
    from matplotlib.font_manager import findSystemFonts

    families = defaultdict(list)
    for path in sorted(findSystemFonts()):
        with suppress(hb.HarfBuzzError):  # a file that we may not read
            for name, member in _members(Path(path)):
                families[name].append(member)
    return families


@cache
def _members(path: Path) -> list[tuple[str, _Member]]:
    blob = hb.Blob.from_file_path(path)
    members = []
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        value = hb.Font(face).get_style_value
        member = _Member(
            FontFile(path, index),
            italic=bool(value(hb.StyleTag.ITALIC)),
            oddness=abs(value(hb.StyleTag.WEIGHT) - _REGULAR_WEIGHT) + abs(value(hb.StyleTag.WIDTH) - 100),
        )
        entries = (entry for entry in face.list_names() if entry.name_id in _FAMILY_NAME_IDS)
        names = {face.get_name(entry.name_id, entry.language) for entry in entries}
        members += [(name, member) for name in names if name]
    return members
