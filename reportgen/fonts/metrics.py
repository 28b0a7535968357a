"""Which font draws each character, and how wide it is."""

import unicodedata
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb
from pylopdf_fonts_zh_cn import sans_path, serif_path

from reportgen.document.text import Run, Text
from reportgen.errors import refuse
from reportgen.fonts.installed import FontFile, find_family, is_installed
from reportgen.style import Style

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


def load_fonts(style: Style) -> Fonts:
    return _load(style.latin_font, style.body_font, style.heading_font)


def with_installed_fonts(style: Style) -> Style:
    """The style, with ours in place of any font that this machine lacks."""
    names = {key: getattr(style, key) for key in ("latin_font", "body_font", "heading_font")}
    return style.model_copy(
        update={key: "" for key, name in names.items() if name and not is_installed(name)}
    )


@lru_cache(maxsize=8)
def _load(latin: str, body: str, heading: str) -> Fonts:
    # The pages can be laid out before matplotlib is imported, and only its font files are wanted here.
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
