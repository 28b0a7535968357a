"""Rich text and formulas as TeX."""

import re
from collections.abc import Mapping
from dataclasses import replace

from reportgen.document.nodes import Equation, Formula, Fraction, Numbered, Root
from reportgen.document.text import Run, Text
from reportgen.writers.latex.characters import GREEK, OPERATORS, Characters, bookmark, is_chinese
from reportgen.writers.typesetting.plain_text import flat

_OPERATOR = re.compile(" ?([=+−×]) ?")
_FIGURES = re.compile(r"[0-9.()/]+")


class Markup:
    def __init__(
        self, characters: Characters, targets: Mapping[str, Numbered], labels: Mapping[str, str]
    ) -> None:
        """Both mappings are by key."""
        self.characters, self.targets, self.labels = characters, targets, labels
        self.escape = characters.escape

    def text(self, text: Text) -> str:
        source, before = "", Run("")
        for run in text:
            if before.reference and is_chinese(run.text[:1]):
                source += " "  # xeCJK does not see where a reference ends
            source, before = source + self._run(run, before.text[-1:] or " "), run
        return source

    def heading(self, text: Text) -> str:
        source = self.text(text)
        if "$" in source or "\\" in source:
            return rf"\texorpdfstring{{{source}}}{{{bookmark(flat(text))}}}"
        return source

    def formula(self, formula: Formula) -> str:
        source, scripts = "", ""
        for part in formula:
            if isinstance(part, Fraction):
                source += rf"\frac{{{self.formula(part.numerator)}}}{{{self.formula(part.denominator)}}}"
            elif isinstance(part, Root):
                source += rf"\sqrt{{{self.formula(part.body)}}}"
            elif part.script:
                mark = "^" if part.script == "sup" else "_"
                # TeX refuses a second superscript, or a second subscript, on one base.
                source += ("{}" if mark in scripts else "") + f"{mark}{{{self._math(part)}}}"
                scripts += mark
                continue
            else:
                source += self._math(part)
            scripts = ""
        return source.strip()

    def _run(self, run: Run, previous: str) -> str:
        if run.reference:
            target, label = self.targets[run.reference], self.labels[run.reference]
            word = self.escape(target.serial.word) if target.serial else ""
            return rf"{word}\eqref{{{label}}}" if isinstance(target, Equation) else rf"{word}~\ref{{{label}}}"
        if run.script == "sup" and set(run.text) == {"*"}:
            return f"$^{{{run.text}}}$"
        if run.accent or (run.italic and set(run.text) <= GREEK.keys()):
            source = f"${self._math(run).strip()}$" if run.text else ""
        else:
            string = run.text.replace(" ", "\u00a0") if run.unbroken else run.text
            source = self.escape(
                string, italic=run.italic, breakable=not run.unbroken, after=" " if run.script else previous
            )
            source = rf"\textit{{{source}}}" if run.italic else source
        if run.script:
            return rf"\text{'super' if run.script == 'sup' else 'sub'}script{{{source}}}"
        return source

    def _math(self, run: Run) -> str:
        if run.accent:
            return rf"\{run.accent}{{{self._math(replace(run, accent='')).strip()}}}"
        if run.italic and run.text.isascii() and run.text.isalpha():
            return run.text if len(run.text) == 1 else rf"\mathit{{{run.text}}}"
        return "".join(self._math_piece(piece, run.italic) for piece in _OPERATOR.split(run.text) if piece)

    def _math_piece(self, piece: str, italic: bool) -> str:
        if piece == "′":
            return "{}^{\\prime}"
        if piece in OPERATORS or piece in ("=", "+"):
            return f" {OPERATORS.get(piece, piece)} "
        if piece in GREEK and (italic or piece.isupper()):
            return GREEK[piece] + " "
        if _FIGURES.fullmatch(piece):
            return piece
        words = self.escape(piece, italic=italic, breakable=False)
        return rf"\textit{{{words}}}" if italic else rf"\text{{{words}}}"
