"""Rich text, formulas and table cells as HTML."""

import re
from collections.abc import Container, Mapping, Sequence
from html import escape
from itertools import groupby

from reportgen.document.nodes import Cell, Formula, Fraction, Root, Row, Table
from reportgen.document.text import Run, Text
from reportgen.fonts.metrics import ACCENTS, Fonts, printable
from reportgen.writers.typesetting.column_widths import PADDING, ColumnWidths, halves, placed

_BEFORE_TILDE = re.compile("[0-9.]+～")


class Markup:
    def __init__(self, fonts: Fonts, targets: Mapping[str, int]) -> None:
        self.fonts, self.targets = fonts, targets
        self.italic_characters: set[str] = set()

    def anchor(self, key: str) -> str:
        return f"item-{self.targets[key]}"

    def text(self, text: Text) -> str:
        parts: list[tuple[bool, str]] = []
        for unbroken, runs in groupby(text, lambda run: run.unbroken):
            inner = "".join(map(self._run, runs))
            if inner == "～" and parts and parts[-1][0]:  # a range may break after it, but not before
                unbroken, inner = True, parts.pop()[1] + inner
            parts.append((unbroken, inner))
        return "".join(
            f'<span class="unbroken">{inner}</span>' if unbroken else inner for unbroken, inner in parts
        )

    def formula(self, formula: Formula) -> str:
        parts = []
        for part in formula:
            if isinstance(part, Fraction):
                above, below = self.formula(part.numerator), self.formula(part.denominator)
                parts.append(f'<span class="fraction"><span>{above}</span><span>{below}</span></span>')
            elif isinstance(part, Root):
                parts.append(f'<span class="root"><span>{self.formula(part.body)}</span></span>')
            else:
                parts.append(self._run(part))
        return "".join(parts)

    def header_rows(self, table: Table, columns: Sequence[ColumnWidths], *, paged: bool) -> str:
        rows = []
        for row in table.header:
            cells = []
            for index, cell in placed(row):
                content, column = self.text(cell.text), columns[index]
                if cell.span > 1:
                    content = f'<div class="spanner">{content}</div>' if content else ""
                    attributes = f' colspan="{cell.span}"'
                else:
                    attributes = ' class="left"' if column.alignment == "left" else ""
                    attributes += "" if paged else f' style="min-width:{column.least - 2 * PADDING:.2f}em"'
                cells.append(f"<th{attributes}>{content}</th>")
            rows.append(f"<tr>{''.join(cells)}</tr>")
        return "\n".join(rows)

    def body_rows(
        self, table: Table, columns: Sequence[ColumnWidths], kept: Container[int], continued: str
    ) -> str:
        """No page ends after the rows in `kept`. `continued` heads the later pages of a split table."""
        rows = []
        for position, row in enumerate(table.body):
            attributes = f' data-continued="{escape(continued)}"' if continued and position == 0 else ""
            attributes += ' class="keep"' if position in kept else ""
            cells = "".join(self._cell(cell, columns[index], row, index) for index, cell in placed(row))
            rows.append(f"<tr{attributes}>{cells}</tr>")
        return "\n".join(rows)

    def _cell(self, cell: Cell, column: ColumnWidths, row: Row, index: int) -> str:
        attributes = f' colspan="{cell.span}"' if cell.span > 1 else ""
        if parts := halves(cell, column.alignment, self.fonts):
            # Centred with this padding, every number in the column has its point in the same place.
            shift = (column.after - parts[1]) - (column.before - parts[0])
            if abs(shift) > 0.005:
                attributes += (
                    f' style="padding-{"right" if shift > 0 else "left"}:{PADDING + abs(shift):.3f}em"'
                )
            return f"<td{attributes}>{''.join(map(self._run, cell.text))}</td>"
        kind = "left" if column.alignment == "left" else "words"
        indented = " indented" if row.indented and index == 0 else ""
        return f'<td{attributes} class="{kind}{indented}">{self.text(cell.text)}</td>'

    def _run(self, run: Run) -> str:
        content = escape(printable(run.text), quote=False)
        if len(content) > 1 and "～" in content:  # the user's own range, as in 21～40岁
            content = _BEFORE_TILDE.sub(r'<span class="unbroken">\g<0></span>', content)
        if run.italic:
            self.italic_characters.update(printable(run.text))
            content = f"<i>{content}</i>"
        if run.accent:
            right, up = self.fonts.accent_offset(run)
            mark = f'<span data-mark="{ACCENTS[run.accent]}" style="left:{right:.2f}em;bottom:{up}em"></span>'
            content = f'<span class="accented">{mark}{content}</span>'
        if run.script:
            content = f"<{run.script}>{content}</{run.script}>"
        if run.reference:
            content = f'<a href="#{self.anchor(run.reference)}">{content}</a>'
        return content
