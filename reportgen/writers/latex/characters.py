"""Any string as TeX source that prints it, whatever the host document's fonts."""

import re
import unicodedata

from reportgen.fonts.metrics import Fonts, printable
from reportgen.fonts.subsets import cut

_SPECIALS = {
    **{character: "\\" + character for character in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "|": r"\textbar{}",
    # TeX's fonts would curl these.
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    "\u00a0": "~",
    "\u3000": r"\quad{}",
    "·": r"\textperiodcentered{}",
    "–": r"\textendash{}",
    "’": r"\textquoteright{}",
    "‘": r"\textquoteleft{}",
    "°": r"\textdegree{}",
}
OPERATORS = {
    "−": "-", "×": r"\times", "÷": r"\div", "±": r"\pm", "≤": r"\leq", "≥": r"\geq", "≠": r"\neq",
    "≈": r"\approx", "→": r"\rightarrow", "∞": r"\infty", "′": "'", "√": r"\surd",
    "～": r"\,{\sim}\,",  # Fandol's own sits at the top of the line
}  # fmt: skip
_GREEK_NAMES = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon "
    "varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
)
GREEK = {
    letter: "\\" + name
    for letter, name in zip("αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ", _GREEK_NAMES.split(), strict=True)
}
_CHINESE_PUNCTUATION = frozenset("，。、；：？！（）《》〈〉【】「」『』“”—…")
_LIGATURE_HALVES = "-<>,"  # doubled, they would print as dashes and quotation marks
_LONG_WORD = re.compile(r"([^\s_\u2e80-\U0003ffff]{24,})")


def is_chinese(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff"


def _is_common(character: str) -> bool:
    """Every Chinese font has GB 2312's characters, and every Latin font the letters of Latin-1."""
    if is_chinese(character):
        return bool(character.encode("gb2312", "ignore"))
    return character.isascii() or "À" <= character <= "ÿ" or character in _CHINESE_PUNCTUATION


def _may_break(previous: str, character: str) -> bool:
    """Where our own line breaking, by which tables are measured, would break and TeX's would not."""
    after_word = previous.isascii() and previous.isalnum()
    return (
        previous in "/_～" or (previous in "”）" and character in "“（") or (after_word and character == "(")
    )


class Characters:
    """Remembers the uncommon ones, which are printed from font files that travel with the report."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.borrowed: dict[str, str] = {}  # each with the name of its font file

    def escape(self, string: str, *, italic: bool = False, breakable: bool = True, after: str = " ") -> str:
        """`after` is the character printed before the string."""
        stretches = _LONG_WORD.split(unicodedata.normalize("NFC", printable(string)))
        source, previous = [], after
        for position, stretch in enumerate(stretches):
            for character in stretch:
                if _may_break(previous, character) or (breakable and position % 2):
                    source.append(r"\allowbreak{}")
                elif character == previous and character in _LIGATURE_HALVES:
                    source.append(r"\kern0pt\relax ")
                elif character in "=<>≤≥" and is_chinese(previous):
                    source.append(r"\mbox{}")  # or xeCJK would put a space on this side alone
                source.append(self._one(character, italic))
                previous = character
        return "".join(source)

    def font_files(self) -> dict[str, bytes]:
        """Each has a space as well, which XeTeX measures when it loads a font."""
        files = {}
        for name in sorted(set(self.borrowed.values())):
            characters = sorted(character for character, file in self.borrowed.items() if file == name)
            files[name] = cut(self.fonts.faces[self.fonts.family(characters[0])], [*characters, " "])
        return files

    def _one(self, character: str, italic: bool) -> str:
        if character in _SPECIALS:
            return _SPECIALS[character]
        if character in OPERATORS:
            return f"${OPERATORS[character]}$"
        # TeX's small Greek letters are italic, which the μ of a unit must not be.
        if character in GREEK and (italic or character.isupper()):
            return f"${GREEK[character]}$"
        if _is_common(character):
            return character
        if unicodedata.category(character) == "Zs":
            return r"\,"
        family = self.fonts.family(character)
        suffix = "ttf" if "glyf" in self.fonts.faces[family].source.table_tags else "otf"
        self.borrowed[character] = f"font-{family.removeprefix('Report').lower()}.{suffix}"
        may_break = r"\allowbreak" if unicodedata.east_asian_width(character) == "W" else ""
        return rf"{may_break}\rgchar{{{ord(character):04X}}}{{{character}}}"


def bookmark(string: str) -> str:
    """For a PDF's outline, which needs no font and takes no formula."""
    return "".join(_SPECIALS.get(character, character) for character in printable(string))
