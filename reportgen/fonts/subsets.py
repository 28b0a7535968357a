"""Fonts cut down to the characters that an output uses."""

import io
from base64 import b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from reportgen.fonts.metrics import Face, Fonts

_ASCENT, _DESCENT = 0.9, 0.25  # em
_FAMILY_NAME, _POSTSCRIPT_NAME = 1, 6


@dataclass(frozen=True)
class Subset:
    family: str  # as the CSS knows it
    real_name: str
    data: bytes


def cut_subsets(
    fonts: Fonts, body: Iterable[str], italic: Iterable[str], heading: Iterable[str] = ()
) -> list[Subset]:
    """Each character is in just the subset that should draw it, so no renderer can choose another."""
    wanted: dict[str, set[str]] = {family: set() for family in fonts.faces}
    for character in sorted({*body, " "}):
        wanted[fonts.family(character)].add(character)
    for character in sorted(set(italic)):
        wanted[fonts.family(character, italic=True)].add(character)
    for character in sorted(set(heading)):
        wanted[fonts.family(character, heading=True)].add(character)
    # Pango draws a space in the font of the character before it, whether that has one or not.
    return [
        _embeddable(fonts.faces[family], family, frozenset({*characters, " "}))
        for family, characters in wanted.items()
        if characters
    ]


def data_address(subset: Subset) -> str:
    return f"data:font/otf;base64,{b64encode(subset.data).decode()}"


def font_faces(subsets: Iterable[Subset], address: Callable[[Subset], str] = data_address) -> str:
    return "".join(
        f"@font-face{{font-family:{subset.family};src:url({address(subset)});"
        f"font-style:{'italic' if subset.family.endswith('Italic') else 'normal'}}}\n"
        for subset in subsets
    )


def cut(face: Face, characters: Iterable[str]) -> bytes:
    """A font of these characters alone, at the regular weight."""
    request = hb.SubsetInput()
    request.unicode_set.update(hb.Set({ord(character) for character in characters}))
    # Without kerning and ligatures, a text is as wide as the sum of its characters.
    for table in (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"kern", b"MATH", b"vhea", b"vmtx", b"VORG"):
        request.drop_table_tag_set.add(int.from_bytes(table))
    request.pin_all_axes_to_default(face.source)
    request.pin_axis_location(face.source, "wght", 400)
    # A PDF addresses a CFF font's glyphs through its charset, and WeasyPrint writes glyph numbers.
    flags = hb.SubsetFlags
    request.flags = (
        flags.NO_HINTING | flags.DESUBROUTINIZE | flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
    )
    return hb.subset(face.source, request).blob.data


@lru_cache(maxsize=32)
def _embeddable(face: Face, family: str, characters: frozenset[str]) -> Subset:
    font = TTFont(io.BytesIO(cut(face, characters)), recalcBBoxes=False, recalcTimestamp=False)
    # With glyph names at hand, fontTools leaves the outlines unparsed.
    font.setGlyphOrder([f"glyph{number}" for number in range(font["maxp"].numGlyphs)])

    # One ascent and descent for all fonts, or a cell with Chinese in it would sit lower than the rest.
    ascent, descent = round(_ASCENT * face.source.upem), round(_DESCENT * face.source.upem)
    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = ascent, -descent, 0
    if metrics := font.get("OS/2"):
        metrics.sTypoAscender, metrics.sTypoDescender, metrics.sTypoLineGap = ascent, -descent, 0
        metrics.usWinAscent, metrics.usWinDescent = ascent, descent

    # WeasyPrint gives a font its CSS name by a rule that matches its temporary file. The rule misses where
    # that path is not ASCII and the locale not UTF-8, so the font carries the name itself.
    names = font["name"]
    real_name = names.getDebugName(_POSTSCRIPT_NAME) or family
    names.removeNames(nameID=_FAMILY_NAME)
    names.setName(family, _FAMILY_NAME, platformID=3, platEncID=1, langID=0x409)

    buffer = io.BytesIO()
    font.save(buffer)
    return Subset(family, real_name, buffer.getvalue())
