"""Rich text, fields and formulas as WordprocessingML."""

import re
from collections.abc import Mapping
from dataclasses import replace
from html import escape

from reportgen.document.nodes import Formula, Fraction, Root, Serial
from reportgen.document.text import Run, Text
from reportgen.fonts.metrics import printable
from reportgen.writers.typesetting.plain_text import accented

TAB = "<w:r><w:tab/></w:r>"
_MATH_ACCENTS = {"bar": "\u0305", "hat": "\u0302"}
_SCRIPTS = {"sub": "subscript", "sup": "superscript"}
# Word sets these in the Latin font unless it is told that they are Chinese.
_AMBIGUOUS = re.compile(
    "((?:[“”‘—…℃℉∶※\u2160-\u217f\u2460-\u24ff\u25a0-\u25ff★☆]"  # with Ⅰ, ① and ○
    "|(?<![A-Za-z])’|’(?![A-Za-z ])"  # but not the apostrophe of Cronbach’s
    "|(?<=[\u2e80-\U0003ffff])·|·(?=[\u2e80-\U0003ffff]))+)"  # nor the dot of kg·m
)
_NUMBER = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?)(?![\w.])", re.ASCII)
_BASE = re.compile(r"[0-9.]+$|.$")


def twips(points: float) -> int:
    return round(points * 20)


def paragraph(style: str, content: str, properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{content}</w:p>'


def words(string: str) -> str:
    return run_xml(Run(string))


def run_xml(run: Run, size: float | None = None) -> str:
    string = printable(accented(run))
    if run.unbroken:
        string = string.replace(" ", "\u00a0")
    # After this one in F(2, 97)=3.505, LibreOffice would end a line inside the number.
    string = string.replace(",\u00a0", ", ")
    look = "<w:i/>" if run.italic else ""
    look += f'<w:sz w:val="{int(size * 2)}"/>' if size else ""
    look += f'<w:vertAlign w:val="{_SCRIPTS[run.script]}"/>' if run.script else ""
    parts = []
    for position, piece in enumerate(_AMBIGUOUS.split(string)):
        properties = ('<w:rFonts w:hint="eastAsia"/>' if position % 2 else "") + look
        properties = f"<w:rPr>{properties}</w:rPr>" if properties else ""
        if piece:
            parts.append(f'<w:r>{properties}<w:t xml:space="preserve">{escape(piece)}</w:t></w:r>')
    return "".join(parts)


def field_mark(kind: str) -> str:
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def field_start(instruction: str) -> str:
    code = f'<w:r><w:instrText xml:space="preserve"> {escape(instruction)} </w:instrText></w:r>'
    return field_mark("begin") + code + field_mark("separate")


def field(instruction: str, shown: str) -> str:
    return field_start(instruction) + words(shown) + field_mark("end")


def bookmark(number: int, name: str, content: str) -> str:
    return f'<w:bookmarkStart w:id="{number}" w:name="{name}"/>{content}<w:bookmarkEnd w:id="{number}"/>'


class Fields:
    """Numbers as SEQ fields and references as REF fields, so that Word can renumber them."""

    def __init__(self, targets: Mapping[str, int], series: int) -> None:
        self.targets = targets
        self.series = series  # keeps bookmarks apart when two reports are pasted into one thesis
        self._started: set[str] = set()

    def name(self, key: str) -> str:
        return f"_Ref{self.series:05d}{self.targets[key]:04d}"

    def text(self, text: Text) -> str:
        return "".join(self._reference(run) if run.reference else run_xml(run) for run in text)

    def number(self, key: str, serial: Serial, before: str, after: str = "") -> str:
        """The numbered label that references copy."""
        restart = f" \\r {serial.count}" if serial.word not in self._started and serial.count != 1 else ""
        self._started.add(serial.word)
        count = field(f"SEQ {_sequence(serial)} \\* ARABIC{restart}", str(serial.count))
        return bookmark(
            self.targets[key], self.name(key), words(before + serial.prefix) + count + words(after)
        )

    def english_number(self, serial: Serial) -> str:
        repeat = field(f"SEQ {_sequence(serial)} \\c \\* ARABIC", str(serial.count))
        return words(serial.word_en + serial.prefix) + repeat

    def _reference(self, run: Run) -> str:
        # The bookmark of an equation holds （1） without the 式.
        word, bracket, number = run.text.partition("（")
        before, shown = (word, bracket + number) if bracket else ("", word)
        return words(before) + field(f"REF {self.name(run.reference)} \\h", shown)


def _sequence(serial: Serial) -> str:
    return re.sub(r"\W", "", serial.word) or "公式"


def math(formula: Formula) -> str:
    """Office Math. A script attaches to the number, character or part before it."""
    parts: list[str] = []
    position = 0
    while position < len(formula):
        part = formula[position]
        position += 1
        scripts = {"sub": "", "sup": ""}
        while position < len(formula) and isinstance(script := formula[position], Run) and script.script:
            scripts[script.script] += _math_run(script)
            position += 1
        upright = part.text if isinstance(part, Run) and not part.italic else ""
        if any(scripts.values()) and (base := _BASE.search(upright)) and base.start():
            parts.append(_math_run(Run(upright[: base.start()])))
            part = Run(base[0])
        parts.append(_scripted(_math_part(part), scripts["sub"], scripts["sup"]))
    return "".join(parts)


def _scripted(base: str, sub: str, sup: str) -> str:
    if not sub and not sup:
        return base
    tag = "m:s" + ("Sub" if sub else "") + ("Sup" if sup else "")
    scripts = (f"<m:sub>{sub}</m:sub>" if sub else "") + (f"<m:sup>{sup}</m:sup>" if sup else "")
    return f"<{tag}><m:e>{base}</m:e>{scripts}</{tag}>"


def _math_part(part: Run | Fraction | Root) -> str:
    if isinstance(part, Fraction):
        return f"<m:f><m:num>{math(part.numerator)}</m:num><m:den>{math(part.denominator)}</m:den></m:f>"
    if isinstance(part, Root):
        return f'<m:rad><m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/><m:e>{math(part.body)}</m:e></m:rad>'
    return _math_run(part)


def _math_run(run: Run) -> str:
    xml = ""
    if run.italic and run.script and len(run.text) > 1:  # LibreOffice takes "it" for a keyword
        return "".join(_math_run(replace(run, text=letter)) for letter in run.text)
    for position, piece in enumerate(_NUMBER.split(printable(run.text))):
        # As "normal text", a label keeps its characters, spaces and the document's fonts.
        look = "<m:rPr><m:nor/></m:rPr>" + ("<w:rPr><w:i/></w:rPr>" if run.italic else "")
        if position % 2 or (run.italic and piece.isalpha() and len(piece) == 1):  # Size is a keyword too
            look = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'
        if piece:
            xml += f'<m:r>{look}<m:t xml:space="preserve">{escape(piece)}</m:t></m:r>'
    if run.accent:
        return (
            f'<m:acc><m:accPr><m:chr m:val="{_MATH_ACCENTS[run.accent]}"/></m:accPr><m:e>{xml}</m:e></m:acc>'
        )
    return xml
