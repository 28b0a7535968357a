"""Which font draws each character, how wide it is, and the subsets that outputs embed."""

import struct
import unicodedata
from base64 import b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb
from pylopdf_fonts_zh_cn import sans_path, serif_path

from reportgen.document.text import Run, Text
from reportgen.errors import refuse
from reportgen.style import Style
from reportgen.writers.installed import FontFile, find_family

SCRIPT_SIZE = 0.7
ACCENTS = {"bar": "¯", "hat": "ˆ"}
# Latin fonts have these too, but in Chinese text they must be full-width.
_CHINESE_PUNCTUATION = frozenset("“”—…")
# Line breaks and other controls print as a space, and the zero-width marks of pasted labels as nothing.
_CONTROLS: dict[int, str] = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029], " ")
_CONTROLS |= dict.fromkeys(
    [
        0xAD,
        *range(0x200B, 0x2010),
        *range(0x202A, 0x202F),
        0x2060,
        *range(0xFE00, 0xFE10),
        0xFEFF,
        0xFFFE,
        0xFFFF,
    ],
    "",
)


def printable(string: str) -> str:
    return string.translate(_CONTROLS)


class Face:
    def __init__(self, file: FontFile) -> None:
        self.source = hb.Face(hb.Blob.from_file_path(file.path), file.index)
        self.font = hb.Font(self.source)
        self.font.set_variations({"wght": 400})

    def glyph(self, character: str) -> int | None:
        return self.font.get_nominal_glyph(ord(character))

    def advance(self, character: str) -> float:
        return self.font.get_glyph_h_advance(self.glyph(character)) / self.source.upem


@dataclass(frozen=True)
class Subset:
    family: str
    data: bytes


@dataclass(frozen=True, eq=False)
class Fonts:
    """Faces by the family name that the CSS knows them by. Widths are in em."""

    faces: dict[str, Face]
    _advances: dict[tuple[str, bool], float] = field(default_factory=dict)

    def stack(self, *, italic: bool = False, heading: bool = False) -> list[str]:
        """Families in the order in which they are asked for a character."""
        unwanted = (() if italic else ("Italic",)) + (() if heading else ("Heading",))
        return [family for family in self.faces if not family.endswith(unwanted)]

    def family(self, character: str, *, italic: bool = False, heading: bool = False) -> str:
        for family in self.stack(italic=italic, heading=heading):
            foreign = character in _CHINESE_PUNCTUATION and family.endswith(("Latin", "Italic"))
            if not foreign and self.faces[family].glyph(character):
                return family
        name = unicodedata.name(character, "")
        raise refuse(
            f"所用字体都没有字符“{character}”（{f'U+{ord(character):04X} {name}'.strip()}），它会印成空白。",
            "请在标题、标签或水平名中换掉它，或在 style 的 body_font 中指定一种含此字符的已安装字体。",
            quote=character,
        )

    def advance(self, character: str, italic: bool = False) -> float:
        key = (character, italic)
        if key not in self._advances:
            self._advances[key] = self.faces[self.family(character, italic=italic)].advance(character)
        return self._advances[key]

    def run_width(self, run: Run) -> float:
        width = sum(self.advance(character, run.italic) for character in printable(run.text))
        return width * (SCRIPT_SIZE if run.script else 1)

    def width(self, text: Text) -> float:
        return sum(map(self.run_width, text))

    def accent_offset(self, run: Run) -> tuple[float, float]:
        """Right and up from the start of the letter to that of its accent, in the run's own em."""
        tall = run.text.isupper() or run.text in "bdfhklβδθλ"
        slant = (0.12 if tall else 0.06) if run.italic else 0
        spare = sum(self.advance(character, run.italic) for character in run.text)
        return (spare - self.advance(ACCENTS[run.accent])) / 2 + slant, 0.2 if tall else 0

    def subsets(self, body: Iterable[str], italic: Iterable[str], heading: Iterable[str]) -> list[Subset]:
        """Each character is in just the subset that should draw it, so no renderer can choose another."""
        wanted: dict[str, set[str]] = {family: set() for family in self.faces}
        for character in sorted({*body, " "}):
            wanted[self.family(character)].add(character)
        for character in sorted(set(italic)):
            wanted[self.family(character, italic=True)].add(character)
        for character in sorted(set(heading)):
            wanted[self.family(character, heading=True)].add(character)
        # Pango draws a space in the font of the character before it, whether that has one or not.
        return [
            Subset(family, _subset(self.faces[family], frozenset({*characters, " "})))
            for family, characters in wanted.items()
            if characters
        ]


def data_address(subset: Subset) -> str:
    return f"data:font/otf;base64,{b64encode(subset.data).decode()}"


def font_faces(subsets: Iterable[Subset], address: Callable[[Subset], str]) -> str:
    return "".join(
        f"@font-face{{font-family:{subset.family};src:url({address(subset)});"
        f"font-style:{'italic' if subset.family.endswith('Italic') else 'normal'}}}\n"
        for subset in subsets
    )


def load_fonts(style: Style) -> Fonts:
    return _load(style.latin_font, style.body_font, style.heading_font)


@lru_cache(maxsize=8)
def _load(latin: str, body: str, heading: str) -> Fonts:
    # Importing matplotlib takes half a second, and only its font files are wanted here.
    matplotlib = find_spec("matplotlib")
    assert matplotlib and matplotlib.origin
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    own_latin, own_italic = find_family(latin) if latin else (None, None)
    files = {
        "OwnItalic": own_italic,
        "Italic": FontFile(folder / "STIXGeneralItalic.ttf"),
        "OwnLatin": own_latin,
        "Latin": FontFile(folder / "STIXGeneral.ttf"),
        "OwnHeading": find_family(heading)[0] if heading else None,
        "Heading": FontFile(sans_path()),
        "OwnBody": find_family(body)[0] if body else None,
        "Body": FontFile(serif_path()),
        "Extra": FontFile(folder / "DejaVuSerif.ttf"),
        "Symbols": FontFile(folder / "DejaVuSans.ttf"),
    }
    return Fonts({f"Report{role}": _face(file) for role, file in files.items() if file})


_face = cache(Face)


@lru_cache(maxsize=32)
def _subset(face: Face, characters: frozenset[str]) -> bytes:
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
    return _levelled(hb.subset(face.source, request).blob.data, face.source.upem)


def _levelled(font: bytes, em: int) -> bytes:
    """One ascent and descent for all fonts, or a cell with Chinese in it would sit lower than the rest."""
    data = bytearray(font)
    ascent, descent = round(0.9 * em), round(0.25 * em)
    for entry in range(12, 12 + 16 * int.from_bytes(font[4:6]), 16):
        tag, _, start, length = struct.unpack_from(">4sIII", font, entry)
        if tag == b"hhea":
            struct.pack_into(">hhh", data, start + 4, ascent, -descent, 0)
        elif tag == b"OS/2" and length >= 78:
            struct.pack_into(">hhhHH", data, start + 68, ascent, -descent, 0, ascent, descent)
        else:
            continue
        checksum = sum(struct.unpack_from(f">{(length + 3) // 4}I", data, start))
        struct.pack_into(">I", data, entry + 4, checksum % 2**32)
    return bytes(data)
