"""The report as one HTML page: for a screen, or for WeasyPrint to cut into pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from typing import Any

from markupsafe import Markup as Safe

from reportgen.document.nodes import Document, Equation, Figure, Items, Paragraph, Table
from reportgen.document.text import literal, plain
from reportgen.page import NOTE_SIZE, Page
from reportgen.style import Style
from reportgen.writers import floats
from reportgen.writers.columns import measure_columns
from reportgen.writers.flow import Heading, Printed, Unfitted, contents, flatten, printed_blocks, targets
from reportgen.writers.fonts import Fonts, Subset, data_address, font_faces, load_fonts, printable
from reportgen.writers.grid import Grid
from reportgen.writers.layout import fill
from reportgen.writers.markup import Markup
from reportgen.writers.svg import italic_characters, svg_element

# Subsets are cut from the finished page, so that a user's template may add text of its own.
_FONT_FACES = "<!--font faces-->"


@dataclass(frozen=True)
class Composed:
    html: str
    subsets: list[Subset]

    def with_fonts(self, address: Callable[[Subset], str]) -> str:
        return self.html.replace(_FONT_FACES, f"<style>{font_faces(self.subsets, address)}</style>", 1)


def render_html(document: Document, style: Style, templates: Path | None = None) -> str:
    return compose(document, style, templates, paged=False).with_fonts(data_address)


def compose(document: Document, style: Style, templates: Path | None, *, paged: bool) -> Composed:
    fonts = load_fonts(style)
    byline = [printable(line) for line in (document.author, document.affiliation, document.date) if line]
    blocks: Sequence[Printed | Unfitted]
    if paged:
        own_page = document.cover or document.contents_title
        head = [] if own_page else [literal(line) for line in (document.title, *byline)]
        blocks = floats.arrange(printed_blocks(document, style, fonts), style, fonts, head)
    else:
        blocks = list(flatten(document.sections))
    viewer = _Viewer(document, style, fonts, paged)
    views = [viewer.view(block) for block in blocks]
    html = fill(
        "report.html",
        templates,
        title=printable(document.title),
        author=printable(document.author),
        byline=byline,
        cover=document.cover,
        contents_title=printable(document.contents_title),
        contents=[viewer.view(heading) for heading in contents(document)],
        blocks=views,
        paged=paged,
        font_faces=Safe(_FONT_FACES),
        css=Safe(fill("report.css", templates, paged=paged, style=style, **_families(fonts))),
    )
    characters = set(printable(unescape(html)))
    if templates:
        # The user's CSS may set any text in any of the fonts.
        return Composed(html, fonts.subsets(characters, characters, characters))
    headings = [document.title, document.contents_title]
    headings += [block.label + plain(block.title) for block in blocks if isinstance(block, Heading)]
    italics = printable("".join(viewer.markup.italic_characters))
    return Composed(html, fonts.subsets(characters, italics, printable("".join(headings))))


def _families(fonts: Fonts) -> dict[str, str]:
    return {
        "body_fonts": ", ".join(fonts.stack()),
        "italic_fonts": ", ".join(fonts.stack(italic=True)),
        "heading_fonts": ", ".join(fonts.stack(heading=True)),
    }


class _Viewer:
    """Turns a block into the values that report.html prints."""

    def __init__(self, document: Document, style: Style, fonts: Fonts, paged: bool) -> None:
        self.markup = Markup(fonts, targets(document))
        self.fonts, self.page, self.paged = fonts, Page.of(style), paged
        self.note_measure = self.page.width() / (style.table_size * NOTE_SIZE)
        self.continued_word = printable(document.continued_word)

    def view(self, block: Printed | Unfitted) -> dict[str, Any]:
        markup = self.markup
        match block:
            case Heading():
                title, label = Safe(markup.text(block.title)), printable(block.label)
                return {
                    "kind": "heading",
                    "id": block.anchor,
                    "level": block.level,
                    "label": label,
                    "title": title,
                }
            case Paragraph():
                return {"kind": "paragraph", "text": Safe(markup.text(block.text))}
            case Items():
                return {"kind": "list", "texts": [Safe(markup.text(item)) for item in block.items]}
            case Equation():
                return {
                    "kind": "equation",
                    "id": markup.anchor(block.key) if block.key else "",
                    "number": printable(block.serial.number) if block.serial else "",
                    "lines": [Safe(markup.formula(line)) for line in block.lines],
                }
            case Figure():
                drawing = block.drawing
                scale = self.page.figure_scale(drawing.width, drawing.height)
                markup.italic_characters |= italic_characters(drawing)
                svg = svg_element(drawing, self.fonts, printable(plain(block.caption)), scale=scale)
                return self._captioned(block) | {
                    "kind": "figure",
                    "short_notes": self.fonts.width(block.notes) < self.note_measure,
                    "svg": Safe(svg),
                    "width": round(drawing.width),
                }
            case Table():
                return self._table(block, None)
            case Grid():
                return self._table(block.table, block)

    def _table(self, table: Table, grid: Grid | None) -> dict[str, Any]:
        columns = grid.columns if grid else measure_columns(table, self.fonts)
        may_split = bool(grid and grid.may_split)
        view = self._captioned(table)
        continued = self.continued_word + view["label"]
        view |= {
            "kind": "table",
            "header": Safe(self.markup.header_rows(table, columns, paged=self.paged)),
            "body": Safe(self.markup.body_rows(table, columns, continued if may_split else "")),
            "widths": [round(width, 2) for width in grid.widths] if grid else [],
            "size": grid.size if grid else None,
            "landscape": bool(grid and grid.landscape),
            "may_split": may_split,
        }
        if grid and grid.continued:
            view |= {"id": "", "label": continued, "caption_en": ""}
        return view

    def _captioned(self, block: Table | Figure) -> dict[str, Any]:
        serial, text = block.serial, self.markup.text
        return {
            "id": self.markup.anchor(block.key),
            "label": printable(serial.word + serial.number),
            "label_en": printable(serial.word_en + serial.number),
            "caption": Safe(text(block.caption)),
            "caption_en": Safe(text(block.caption_en)),
            "notes": Safe(text(block.notes)),
        }
