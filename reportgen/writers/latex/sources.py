"""Every file of the LaTeX folder."""

import re
from pathlib import Path
from typing import Any

from reportgen.document.nodes import Document, Equation, Figure, Items, Paragraph, Table
from reportgen.plots.files import Plots
from reportgen.plots.layout import printed_size
from reportgen.style import Style
from reportgen.writers.latex.characters import Characters
from reportgen.writers.latex.labels import label_blocks
from reportgen.writers.latex.markup import Markup
from reportgen.writers.latex.tables import table_parts
from reportgen.writers.typesetting.blocks import Heading, Unfitted, flatten
from reportgen.writers.typesetting.templates import fill

_HEADINGS = ("section", "subsection", "subsubsection", "paragraph")
_COUNTERS = {Table: "table", Figure: "figure", Equation: "equation"}
_FONT_NAME = re.compile(r"[^\W_]+([ .-][^\W_]+)*")  # nothing that TeX would act on


def render_latex(
    document: Document, style: Style, templates: Path | None, plots: Plots, label_prefix: str
) -> dict[str, bytes]:
    """By file name. The files name each other without their folder, so it can be moved and renamed."""
    writer = _Writer(document, style, templates, plots, label_prefix)
    body = writer.fill("body", blocks=[writer.view(block) for block in flatten(document.sections)])
    main = writer.fill("main", **writer.main_values())
    characters = writer.markup.characters
    borrowed = [(f"{ord(character):04X}", file) for character, file in sorted(characters.borrowed.items())]
    preamble = writer.fill("preamble", characters=borrowed)
    return (
        {"main.tex": main, "preamble.tex": preamble, "body.tex": body}
        | writer.files
        | characters.font_files()
    )


class _Writer:
    def __init__(
        self, document: Document, style: Style, templates: Path | None, plots: Plots, label_prefix: str
    ) -> None:
        self.document, self.style, self.templates, self.plots = document, style, templates, plots
        self.names = label_blocks(document, label_prefix)
        self.markup = Markup(Characters(plots.fonts), self.names.targets, self.names.labels)
        self.files: dict[str, bytes] = {}  # of the tables and figures viewed so far

    def fill(self, name: str, **values: Any) -> bytes:
        return fill(f"latex-{name}.tex", self.templates, style=self.style, **values).encode()

    def view(self, block: Unfitted) -> dict[str, Any]:
        markup = self.markup
        match block:
            case Heading():
                command = _HEADINGS[min(block.level, len(_HEADINGS)) - 1]
                return {"kind": "heading", "command": command, "title": markup.heading(block.title)}
            case Paragraph():
                return {"kind": "paragraph", "text": markup.text(block.text)}
            case Items():
                return {"kind": "list", "texts": list(map(markup.text, block.items))}
            case Equation():
                lines = list(map(markup.formula, block.lines))
                return {"kind": "equation", "label": self.names.labels.get(block.key, ""), "lines": lines}
            case Figure():
                file = self.names.files[block.key] + ".pdf"
                self.files[file] = self.plots.file(block, "pdf")
                width = round(printed_size(block, self.style, self.plots.fonts)[0])
                values = {"kind": "figure", "file": file, "width": width, "notes": markup.text(block.notes)}
                return self._captions(block) | values
            case Table():
                file = self.names.files[block.key] + ".tex"
                self.files[file] = self.fill(
                    "table",
                    parts=table_parts(block, self.style, self.plots.fonts, markup),
                    continued=markup.escape(self.document.continued_word + block.serial.word),
                    **self._captions(block),
                )
                return {"kind": "table", "file": file}

    def main_values(self) -> dict[str, Any]:
        document, escape = self.document, self.markup.escape
        fonts = {key: getattr(self.style, f"{key}_font") for key in ("latin", "body", "heading")}
        first_number = document.sections[0].number if document.sections else "1"
        arabic = re.fullmatch(r"(.*?)([1-9]\d*)", first_number)
        series = {"section": {"prefix": escape(arabic[1]), "start": int(arabic[2])}} if arabic else {}
        for block in self.names.targets.values():
            if serial := block.serial:
                first = {"prefix": escape(serial.prefix), "start": serial.count, "word": escape(serial.word)}
                series.setdefault(_COUNTERS[type(block)], first)
        return {
            "title": escape(document.title),
            "byline": list(map(escape, document.byline)),
            "cover": document.cover,
            "contents_title": escape(document.contents_title),
            "series": series,
            "fonts": {key: name for key, name in fonts.items() if _FONT_NAME.fullmatch(name)},
        }

    def _captions(self, block: Table | Figure) -> dict[str, Any]:
        return {
            "label": self.names.labels[block.key],
            "caption": self.markup.heading(block.caption),
            "caption_en": self.markup.text(block.caption_en),
            "word_en": self.markup.escape(block.serial.word_en.strip()),
        }
