"""The report as one HTML page: for a screen, or for WeasyPrint to cut into pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from typing import Any

from markupsafe import Markup as Safe

from reportgen.document.nodes import Document, Equation, Figure, Items, Paragraph, Table
from reportgen.document.text import Text, plain
from reportgen.fonts.metrics import Fonts, load_fonts, printable
from reportgen.fonts.subsets import Subset, cut_subsets, data_address, font_faces
from reportgen.plots.files import Plots
from reportgen.plots.layout import characters, printed_size
from reportgen.style import Style
from reportgen.writers.html.markup import Markup
from reportgen.writers.typesetting.blocks import (
    Heading,
    Printed,
    Unfitted,
    can_justify,
    contents,
    flatten,
    has_short_notes,
    printed_blocks,
    targets,
)
from reportgen.writers.typesetting.column_widths import ColumnWidths, measure_columns
from reportgen.writers.typesetting.table_fit import FittedTable, orientation_and_size
from reportgen.writers.typesetting.templates import fill

# Subsets are cut from the finished page, so that a user's template may add text of its own.
_FONT_FACES = "<!--font faces-->"
_LONG_IN_BROWSER = 14  # rows; a browser cannot mark a table as continued, so it splits no shorter one

Svg = Callable[[Figure], str]


@dataclass(frozen=True)
class Composed:
    html: str
    subsets: list[Subset]

    def with_fonts(self, address: Callable[[Subset], str]) -> str:
        return self.html.replace(_FONT_FACES, f"<style>{font_faces(self.subsets, address)}</style>", 1)


def render_html(
    document: Document, style: Style, templates: Path | None = None, svg: Svg | None = None
) -> str:
    """`svg` spares drawing figures that another format has drawn."""
    return compose(document, style, templates, svg or Plots(style).svg, paged=False).with_fonts(data_address)


class _LenientFonts(Fonts):
    """A character that none of them has is left to the browser."""

    def family(self, character: str, *, italic: bool = False, heading: bool = False) -> str:
        is_known = any(self.faces[family].glyph(character) for family in self.stack())
        return super().family(character if is_known else " ", italic=italic, heading=heading)

    def advance(self, character: str, italic: bool = False) -> float:
        is_known = self.faces[self.family(character, italic=italic)].glyph(character)
        return super().advance(character, italic) if is_known else 1.0


def render_review(document: Document, style: Style) -> str:
    """In our own fonts and layout. It quotes file names and cells, which are no reason to refuse a build."""
    style = style.model_copy(update={"latin_font": "", "body_font": "", "heading_font": ""})
    return compose(document, style, None, Plots(style).svg, paged=False, review=True).with_fonts(data_address)


def compose(
    document: Document, style: Style, templates: Path | None, svg: Svg, *, paged: bool, review: bool = False
) -> Composed:
    fonts = _LenientFonts(load_fonts(style).faces) if review else load_fonts(style)
    blocks: Sequence[Printed | Unfitted] = (
        printed_blocks(document, style, fonts) if paged else list(flatten(document.sections))
    )
    viewer = _Viewer(document, style, fonts, svg, paged)
    views = [viewer.view(block) for block in blocks]
    html = fill(
        "report.html",
        templates,
        title=printable(document.title),
        author=printable(document.author),
        byline=list(map(printable, document.byline)),
        cover=document.cover,
        contents_title=printable(document.contents_title),
        contents=[viewer.view(heading) for heading in contents(document)],
        blocks=views,
        paged=paged,
        review=review,
        font_faces=Safe(_FONT_FACES),
        css=Safe(fill("report.css", templates, paged=paged, style=style, **_families(fonts))),
    )
    used = set(printable(unescape(html))) | viewer.figure_characters
    if templates:
        # The user's CSS may set any text in any of the fonts.
        return Composed(html, cut_subsets(fonts, used, used, used))
    headings = [document.title, document.contents_title]
    headings += [block.label + plain(block.title) for block in blocks if isinstance(block, Heading)]
    italics = printable("".join(viewer.markup.italic_characters))
    return Composed(html, cut_subsets(fonts, used, italics, printable("".join(headings))))


def _families(fonts: Fonts) -> dict[str, str]:
    return {
        "body_fonts": ", ".join(fonts.stack()),
        "italic_fonts": ", ".join(fonts.stack(italic=True)),
        "heading_fonts": ", ".join(fonts.stack(heading=True)),
    }


class _Viewer:
    """Turns a block into the values that report.html prints."""

    def __init__(self, document: Document, style: Style, fonts: Fonts, svg: Svg, paged: bool) -> None:
        self.svg = svg
        self.figure_characters: set[str] = set()
        self.style = style
        self.markup = Markup(fonts, targets(document))
        self.fonts = fonts
        self.paged = paged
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
                return {
                    "kind": "paragraph",
                    "text": Safe(markup.text(block.text)),
                    "verbatim": block.verbatim,
                    "ragged": self._ragged(block.text),
                }
            case Items():
                return {
                    "kind": "list",
                    "texts": [Safe(markup.text(item)) for item in block.items],
                    "ragged": self._ragged(*block.items),
                }
            case Equation():
                return {
                    "kind": "equation",
                    "id": markup.anchor(block.key) if block.key else "",
                    "number": printable(block.serial.number) if block.serial else "",
                    "lines": [Safe(markup.formula(line)) for line in block.lines],
                }
            case Figure():
                everything, italic = characters(block)
                self.figure_characters |= everything
                markup.italic_characters |= italic
                return self._captioned(block) | {
                    "kind": "figure",
                    "short_notes": has_short_notes(block, self.style, self.fonts),
                    "svg": Safe(self.svg(block)),
                    "width": round(printed_size(block, self.style, self.fonts)[0]),
                }
            case Table():
                return self._table(block, None)
            case FittedTable():
                return self._table(block.table, block)

    def _ragged(self, *texts: Text) -> bool:
        """The PDF decides line by line."""
        return not self.paged and not all(can_justify(text, self.style) for text in texts)

    def _table(self, table: Table, fitted: FittedTable | None) -> dict[str, Any]:
        columns = fitted.columns if fitted else measure_columns(table, self.fonts)
        if fitted:
            may_split = fitted.may_split
            kept = set(filter(fitted.keeps_next, range(len(table.body)))) if may_split else set()
        else:
            may_split = len(table.body) > _LONG_IN_BROWSER
            kept = {position for position, row in enumerate(table.body) if row.keep_with_next}
        view = self._captioned(table)
        continued = self.continued_word + view["label"]
        view |= {
            "kind": "table",
            "header": Safe(self.markup.header_rows(table, columns, paged=self.paged)),
            "body": Safe(self.markup.body_rows(table, columns, kept, continued if may_split else "")),
            "widths": [round(width, 2) for width in fitted.widths] if fitted else [],
            "size": fitted.size if fitted else None,
            "landscape": bool(fitted and fitted.landscape),
            "may_split": may_split,
        }
        if not fitted:
            view |= self._for_printing(columns)
        elif fitted.continued:
            view |= {"id": "", "label": continued, "caption_en": ""}
        return view

    def _for_printing(self, columns: Sequence[ColumnWidths]) -> dict[str, Any]:
        """A browser cannot cut a table into parts, so it shrinks one as far as it must."""
        landscape, size = orientation_and_size(columns, self.style)
        return {"landscape": landscape, "print_size": int(size * 20) / 20}

    def _captioned(self, block: Table | Figure) -> dict[str, Any]:
        serial, text = block.serial, self.markup.text
        return {
            "id": self.markup.anchor(block.key),
            "label": printable(serial.label),
            "label_en": printable(serial.word_en + serial.number),
            "caption": Safe(text(block.caption)),
            "caption_en": Safe(text(block.caption_en)),
            "notes": Safe(text(block.notes)),
        }
