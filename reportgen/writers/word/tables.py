"""A fitted table as a native Word table."""

import re

from reportgen.document.nodes import Cell, Row
from reportgen.document.text import Text, plain
from reportgen.fonts.metrics import Fonts
from reportgen.style import Style
from reportgen.writers.typesetting.column_widths import INDENT, PADDING, halves, placed, split_text
from reportgen.writers.typesetting.table_fit import FittedTable
from reportgen.writers.word.runs import paragraph, run_xml, twips

_WITH_INTERVAL = re.compile(r"([−\d.]+)（[^（]+[～，][^（]+）[a-z]*")  # with its letters


def table_xml(fitted: FittedTable, style: Style, fonts: Fonts) -> str:
    table = fitted.table
    margins = "".join(
        f'<w:{side} w:w="{twips(PADDING * fitted.size)}" w:type="dxa"/>' for side in ("left", "right")
    )
    # The style's rule under the first row would cut through a header of several.
    look = 'w:val="0620" w:firstRow="1"' if len(table.header) == 1 else 'w:val="0600" w:firstRow="0"'
    parts = [
        f'<w:tbl><w:tblPr><w:tblStyle w:val="ThreeLine"/>'
        f'<w:tblW w:w="{twips(sum(fitted.widths))}" w:type="dxa"/>'
        f'<w:jc w:val="center"/><w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar>'
        f'<w:tblLook {look} w:noHBand="1" w:noVBand="1"/></w:tblPr><w:tblGrid>',
        *(f'<w:gridCol w:w="{twips(width)}"/>' for width in fitted.widths),
        "</w:tblGrid>",
    ]
    cells = _Cells(fitted, style, fonts)
    for row in table.header:
        ruled = len(table.header) > 1 and row is table.header[-1]
        content = "".join(cells.header(cell, index, ruled) for index, cell in placed(row))
        parts.append(f"<w:tr><w:trPr><w:cantSplit/><w:tblHeader/></w:trPr>{content}</w:tr>")
    last = len(table.body) - 1
    for position, row in enumerate(table.body):
        # Word cannot mark a table as continued, so it splits only one that a page may not hold.
        keep = not fitted.fills_page or fitted.keeps_next(position)
        keep = bool(table.notes) if position == last else keep
        content = "".join(cells.body(cell, index, row, keep) for index, cell in placed(row))
        parts.append(f"<w:tr><w:trPr><w:cantSplit/></w:trPr>{content}</w:tr>")
    return "".join(parts) + "</w:tbl>"


class _Cells:
    def __init__(self, fitted: FittedTable, style: Style, fonts: Fonts) -> None:
        self.fitted, self.style, self.fonts = fitted, style, fonts
        self.size = int(fitted.size * 2) / 2  # Word has half points only

    def header(self, cell: Cell, index: int, ruled: bool) -> str:
        properties = "<w:keepNext/>"
        if cell.span > 1 and cell.text and not ruled:
            # The paragraph's border stops short of the cell's edges, so neighbouring spanners stay apart.
            properties += f'<w:pBdr>{_rule(0.5, space=2)}</w:pBdr><w:spacing w:after="0"/>'
        left = cell.span == 1 and self.fitted.columns[index].alignment == "left"
        border = f"<w:tcBorders>{_rule(self.style.rules[1])}</w:tcBorders>" if ruled else ""
        return self._cell(cell, index, properties + _justified("left" if left else "center"), border)

    def body(self, cell: Cell, index: int, row: Row, keep: bool) -> str:
        column = self.fitted.columns[index]
        properties = "<w:keepNext/>" if keep else ""
        room = self.fitted.widths[index] - 2 * PADDING * self.fitted.size
        point = (room + (column.before - column.after) * self.size) / 2
        parts = halves(cell, column.alignment, self.fonts)
        if parts and column.alignment == "decimal" and any("." in run.text for run in cell.text):
            # In a cell, text goes to a decimal tab stop without a tab character.
            properties += f'<w:tabs><w:tab w:val="decimal" w:pos="{twips(point)}"/></w:tabs>' + _justified(
                "left"
            )
        elif parts:
            # With no point to go by, Word and LibreOffice would place a star or a bracket differently.
            indent = max(0, room - point - parts[1] * self.size)
            properties += f'<w:ind w:right="{twips(indent)}"/>' + _justified("right")
        elif column.alignment == "left":
            indent = INDENT * self.size if row.indented and index == 0 else 0
            properties += (f'<w:ind w:left="{twips(indent)}"/>' if indent else "") + _justified("left")
        return self._cell(cell, index, properties)

    def _cell(self, cell: Cell, index: int, properties: str, border: str = "") -> str:
        width = twips(sum(self.fitted.widths[index : index + cell.span]))
        span = f'<w:gridSpan w:val="{cell.span}"/>' if cell.span > 1 else ""
        size = self.size if self.size < int(self.style.table_size * 2) / 2 else None
        room = sum(self.fitted.widths[index : index + cell.span]) - 2 * PADDING * self.fitted.size
        lines = _before_interval(cell.text) if self.fonts.width(cell.text) * self.size > room else [cell.text]
        runs = ("".join(run_xml(run, size) for run in line) for line in lines)
        content = paragraph("TableText", "<w:r><w:br/></w:r>".join(runs), properties)
        return (
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{span}{border}'
            f'<w:vAlign w:val="center"/></w:tcPr>{content}</w:tc>'
        )


def _before_interval(text: Text) -> list[Text]:
    """An estimate and its interval as two lines. Word would break the interval at its ～."""
    match = _WITH_INTERVAL.fullmatch(plain(text))
    return [*split_text(text, match.end(1))] if match else [text]


def _rule(points: float, space: int = 0) -> str:
    return f'<w:bottom w:val="single" w:sz="{max(2, round(points * 8))}" w:space="{space}" w:color="000000"/>'


def _justified(side: str) -> str:
    return f'<w:jc w:val="{side}"/>'
