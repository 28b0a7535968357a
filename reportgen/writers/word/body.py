"""The body of the Word document."""

import zlib
from collections.abc import Callable
from html import escape

from reportgen.document.nodes import Document, Equation, Figure, Items, Paragraph, Table, walk
from reportgen.document.text import Text, literal, plain
from reportgen.fonts.metrics import load_fonts, printable, with_installed_fonts
from reportgen.page import DISPLAY_SPACE, LONG_SIDE, SHORT_SIDE, Page
from reportgen.plots.layout import printed_size
from reportgen.style import Style
from reportgen.writers.typesetting.blocks import (
    Heading,
    Printed,
    can_justify,
    contents,
    has_short_notes,
    is_landscape,
    printed_blocks,
    targets,
)
from reportgen.writers.typesetting.table_fit import FittedTable
from reportgen.writers.word.runs import (
    TAB,
    Fields,
    bookmark,
    field,
    field_mark,
    field_start,
    math,
    paragraph,
    twips,
    words,
)
from reportgen.writers.word.tables import table_xml

_KEEP = "<w:keepNext/>"
_EMU_PER_POINT = 12700
_PICTURE = "http://schemas.openxmlformats.org/drawingml/2006/picture"


class Body:
    """`footer` is the id of the footer's relationship, and `embed` gives that of a figure's picture."""

    def __init__(self, document: Document, style: Style, footer: str, embed: Callable[[Figure], str]) -> None:
        self.document, self.style, self.footer, self.embed = document, style, footer, embed
        self.fonts, self.page = load_fonts(with_installed_fonts(style)), Page.of(style)
        prose = "".join(
            plain(block.text) for block in walk(document.sections) if isinstance(block, Paragraph)
        )
        self.fields = Fields(targets(document), zlib.crc32((document.title + prose).encode()) % 100_000)
        self.listed = {heading.anchor: number for number, heading in enumerate(contents(document), 1)}
        self.parts: list[str] = []
        self.numbered_from_one = False

    def xml(self) -> str:
        self._front_matter()
        blocks = printed_blocks(self.document, self.style, self.fonts)
        landscape = False
        for position, block in enumerate(blocks):
            if is_landscape(block) != landscape:
                self._end_section(self._section(landscape))
                landscape = not landscape
            self._block(block, blocks[position + 1] if position + 1 < len(blocks) else None)
        if self._after_table():
            self.parts.append(paragraph("TableNote", ""))
        return "".join(self.parts) + self._section(landscape)

    def _front_matter(self) -> None:
        document = self.document
        title, byline = ("CoverTitle", "CoverByline") if document.cover else ("Title", "Subtitle")
        self.parts.append(paragraph(title, words(document.title)))
        self.parts += [paragraph(byline, words(line)) for line in document.byline]
        if document.cover:
            self._end_section(self._section(False, numbered=False))
        if entries := contents(document):
            self.parts.append(paragraph("TOCHeading", words(document.contents_title)))
            for entry in entries:
                name = self._contents_name(entry)
                text = (
                    words(entry.label)
                    + self.fields.text(entry.title)
                    + TAB
                    + field(f"PAGEREF {name} \\h", "")
                )
                start = field_start('TOC \\o "1-3" \\h \\z') if entry is entries[0] else ""
                link = f'<w:hyperlink w:anchor="{name}">{text}</w:hyperlink>'
                self.parts.append(paragraph(f"TOC{entry.level}", start + link))
            # The section ends outside the field, or updating the contents would remove the break.
            self.parts.append(paragraph("Normal", field_mark("end")))
            self._end_section(self._section(False))

    def _block(self, block: Printed, following: Printed | None) -> None:
        text = self.fields.text
        match block:
            case Heading():
                content = words(block.label) + text(block.title)
                if block.anchor in self.listed:
                    number = len(self.fields.targets) + self.listed[block.anchor]
                    content = bookmark(number, self._contents_name(block), content)
                self.parts.append(paragraph(f"Heading{min(block.level, 5)}", content))
            case Paragraph():
                self._prose(block.text, _KEEP if isinstance(following, Equation) else "")
            case Items():
                for number, item in enumerate(block.items, 1):
                    self._prose(literal(f"（{number}）") + item)
            case Equation():
                self._equation(block)
            case Figure():
                self.parts.append(paragraph("Picture", self._picture(block)))
                self._caption(block)
                if block.notes:
                    short = has_short_notes(block, self.style, self.fonts)
                    self.parts.append(
                        paragraph("TableNote", text(block.notes), '<w:jc w:val="center"/>' * short)
                    )
            case FittedTable():
                self._caption(block.table, continued=block.continued)
                self.parts.append(table_xml(block, self.style, self.fonts))
                if block.table.notes:
                    self.parts.append(paragraph("TableNote", text(block.table.notes)))

    def _prose(self, text: Text, properties: str = "") -> None:
        if self._after_table():
            properties += f'<w:spacing w:before="{twips(DISPLAY_SPACE * self.style.body_size)}"/>'
        if not can_justify(text, self.style):
            properties += '<w:jc w:val="left"/>'
        self.parts.append(paragraph("BodyText", self.fields.text(text), properties))

    def _equation(self, equation: Equation) -> None:
        for position, line in enumerate(equation.lines, 1):
            last = position == len(equation.lines)
            content = f"<m:oMath>{math(line)}</m:oMath>"
            if equation.serial:
                number = TAB + self.fields.number(equation.key, equation.serial, "（", "）") if last else ""
                content = TAB + content + number
            else:
                content = f"<m:oMathPara>{content}</m:oMathPara>"
            self.parts.append(paragraph("Equation", content, "" if last else _KEEP))

    def _caption(self, block: Table | Figure, *, continued: bool = False) -> None:
        fields, serial = self.fields, block.serial
        if continued:
            copy = field(f"REF {fields.name(block.key)} \\h", serial.label)
            label = words(self.document.continued_word) + copy
        else:
            label = fields.number(block.key, serial, serial.word)
        lines = [label + words("\u3000") + fields.text(block.caption)]
        if block.caption_en and not continued:
            lines.append(fields.english_number(serial) + words("\u3000") + fields.text(block.caption_en))
        space, is_table = twips(DISPLAY_SPACE * self.style.body_size), isinstance(block, Table)
        for position, line in enumerate(lines, 1):
            ends_figure = not is_table and not block.notes and position == len(lines)
            properties = f'<w:keepNext w:val="0"/><w:spacing w:after="{space}"/>' if ends_figure else ""
            properties += f'<w:spacing w:before="{space}"/>' if is_table and position == 1 else ""
            self.parts.append(paragraph("Caption", line, properties))

    def _picture(self, figure: Figure) -> str:
        number = self.fields.targets[figure.key]
        width, height = printed_size(figure, self.style, self.fonts)
        size = f'cx="{round(width * _EMU_PER_POINT)}" cy="{round(height * _EMU_PER_POINT)}"'
        name = escape(printable(figure.serial.label))
        identity = f'id="{number}" name="{name}" descr="{escape(printable(plain(figure.caption)))}"'
        return (
            '<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">'
            f"<wp:extent {size}/><wp:docPr {identity}/><wp:cNvGraphicFramePr>"
            f'<a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr><a:graphic>'
            f'<a:graphicData uri="{_PICTURE}"><pic:pic><pic:nvPicPr><pic:cNvPr {identity}/><pic:cNvPicPr/>'
            f'</pic:nvPicPr><pic:blipFill><a:blip r:embed="{self.embed(figure)}"/><a:stretch><a:fillRect/>'
            f'</a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
            f'<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData>'
            f"</a:graphic></wp:inline></w:drawing></w:r>"
        )

    def _section(self, landscape: bool, *, numbered: bool = True) -> str:
        short, long = twips(SHORT_SIDE), twips(LONG_SIDE)
        size = (
            f'w:w="{long}" w:h="{short}" w:orient="landscape"' if landscape else f'w:w="{short}" w:h="{long}"'
        )
        margin = twips(self.page.margin)
        margins = " ".join(f'w:{side}="{margin}"' for side in ("top", "right", "bottom", "left"))
        footer = f'<w:footerReference w:type="default" r:id="{self.footer}"/>' if numbered else ""
        restart = '<w:pgNumType w:start="1"/>' if numbered and not self.numbered_from_one else ""
        self.numbered_from_one |= numbered
        return (
            f"<w:sectPr>{footer}<w:pgSz {size}/><w:pgMar {margins} "
            f'w:header="{margin // 2}" w:footer="{margin // 2}" w:gutter="0"/>{restart}</w:sectPr>'
        )

    def _end_section(self, section: str) -> None:
        """A section's settings stand in its last paragraph."""
        if self._after_table():
            self.parts.append(paragraph("TableNote", ""))
        self.parts[-1] = self.parts[-1].replace("</w:pPr>", section + "</w:pPr>", 1)

    def _after_table(self) -> bool:
        return self.parts[-1].startswith("<w:tbl>")

    def _contents_name(self, heading: Heading) -> str:
        return f"_Toc{self.fields.series:05d}{self.listed[heading.anchor]:04d}"
