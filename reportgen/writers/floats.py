"""Letting text flow ahead of a table or figure that does not fit, so that no page is left half empty.

WeasyPrint has no such floats, and a second layout would double its time. So the pages are filled here
first, from the fonts' widths and the spacing in print.css. A wrong guess costs white space, nothing else.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.document.nodes import Equation, Figure, Formula, Fraction, Items, Paragraph, Root
from reportgen.document.text import Run, Text, literal
from reportgen.page import DISPLAY_SPACE, HEADINGS, NOTE_SIZE, TITLE, Page
from reportgen.style import Style
from reportgen.writers.flow import Heading, Printed, is_landscape
from reportgen.writers.fonts import Fonts
from reportgen.writers.grid import Grid
from reportgen.writers.lines import count_lines, piece_widths

_SMALL_GAP = 0.16  # of the page: not worth moving a table away from its text for
_CLOSING_GAP = 0.4  # accepted so that a table or figure stays in its own chapter
_DOUBT = 8  # points


@dataclass(frozen=True)
class _Shape:
    """A block as slices that a page may end between, in points."""

    slices: tuple[float, ...]
    above: float = 0
    below: float = 0


@dataclass(frozen=True)
class _Position:
    page: int
    used: float
    below: float = 0  # the last block's margin, which overlaps the next one's

    def after(self, shapes: Sequence[_Shape], height: float) -> tuple["_Position", float]:
        """Where the shapes end, and the room left if they turn the page. Only the last may split."""
        page, used, below, gap = self.page, self.used, self.below, 0.0
        lead = 0.0
        for shape in shapes:
            lead += max(below, shape.above)
            below = shape.below
            if shape is not shapes[-1]:
                lead += sum(shape.slices)
        first_margin = max(self.below, shapes[0].above)
        for index, piece in enumerate(shapes[-1].slices):
            needed = piece + (0 if index else lead)
            if used and used + needed > height:
                page, used, gap = page + 1, 0, max(gap, height - used)
                needed -= 0 if index else first_margin
            used += needed
        return _Position(page, used, below), gap


def arrange(blocks: Sequence[Printed], style: Style, fonts: Fonts, head: Sequence[Text]) -> list[Printed]:
    """Only ever moves a table or figure later. `head` is the title and byline, if on the first page."""
    ruler = _Ruler(style, fonts)
    height = ruler.page.height()
    at = _Position(0, ruler.head(head))
    arranged: list[Printed] = []
    waiting: list[Printed] = []

    def put(unit: Sequence[Printed]) -> None:
        nonlocal at
        arranged.extend(unit)
        if is_landscape(unit[-1]):
            at = _Position(at.page + 2, 0)
        else:
            at = at.after([ruler.shape(block) for block in unit], height)[0]

    def leaves_gap(unit: Sequence[Printed]) -> bool:
        if is_landscape(unit[-1]):
            return at.used > 0 and height - at.used > _SMALL_GAP * height
        return at.after([ruler.shape(block) for block in unit], height - _DOUBT)[1] > _SMALL_GAP * height

    units = deque(_units(blocks))
    page_of_waiting = 0
    while units:
        unit = units.popleft()
        floats = len(unit) == 1 and isinstance(unit[0], Grid | Figure)
        if not waiting and floats and leaves_gap(unit):
            waiting, page_of_waiting = list(unit), at.page
        elif not waiting:
            put(unit)
        elif isinstance(unit[0], Heading) and unit[0].level == 1 and height - at.used < _CLOSING_GAP * height:
            for block in waiting:
                put([block])
            put(unit)
            waiting = []
        elif floats and (any(type(block) is type(unit[0]) for block in waiting) or leaves_gap(unit)):
            waiting += unit
        else:
            end, _ = at.after([ruler.shape(block) for block in unit], height)
            overtakes = isinstance(unit[-1], Grid | Figure) and not floats
            fits = end.page == page_of_waiting and not overtakes
            # Running text may spill over the page and so fill it, unless a turned page is next.
            spills = isinstance(unit[-1], Paragraph | Items) and leaves_gap(waiting[:1])
            if fits or (spills and not is_landscape(waiting[0])):
                put(unit)
            else:
                units.appendleft(unit)
            if not fits:
                put(waiting[:1])
                units.extendleft([block] for block in reversed(waiting[1:]))
                waiting = []
    return arranged + waiting


def _units(blocks: Sequence[Printed]) -> list[list[Printed]]:
    """Blocks that nothing may come between: a heading and what follows, or an equation and its text."""
    units: list[list[Printed]] = []
    for previous, block in zip([None, *blocks], blocks, strict=False):
        led_in = isinstance(previous, Paragraph) and isinstance(block, Equation)
        explains = isinstance(previous, Equation) and previous.key and isinstance(block, Paragraph)
        if isinstance(previous, Heading) or led_in or explains:
            units[-1].append(block)
        else:
            units.append([block])
    return units


class _Ruler:
    def __init__(self, style: Style, fonts: Fonts) -> None:
        self.style, self.fonts, self.page = style, fonts, Page.of(style)
        self._shapes: dict[int, _Shape] = {}

    def head(self, lines: Sequence[Text]) -> float:
        if not lines:
            return 0
        em = self.style.body_size
        title = self._lines(lines[0], em * TITLE[0]) * em * TITLE[0] * 1.4 + em * TITLE[2]
        return title + sum(self._lines(line, em) for line in lines[1:]) * em * self.style.line_height

    def shape(self, block: Printed) -> _Shape:
        if id(block) not in self._shapes:
            self._shapes[id(block)] = self._measure(block)
        return self._shapes[id(block)]

    def _measure(self, block: Printed) -> _Shape:
        em = self.style.body_size
        line, space = em * self.style.line_height, em * DISPLAY_SPACE
        match block:
            case Heading():
                size, above, below = (em * value for value in HEADINGS[min(block.level, 3)])
                return _Shape(
                    (self._lines(literal(block.label) + block.title, size) * size * 1.4,), above, below
                )
            case Paragraph():
                return _Shape(self._prose(block.text))
            case Items():
                return _Shape(sum((self._prose((Run("（1）"), *item)) for item in block.items), ()))
            case Equation():
                tall = sum(line + 1.2 * em * _extra_storeys(formula) for formula in block.lines)
                return _Shape((tall,), 0.4 * em, 0.4 * em)
            case Figure():
                drawing = block.drawing
                tall = drawing.height * self.page.figure_scale(drawing.width, drawing.height)
                caption = self._caption(block.caption, block.caption_en)
                return _Shape((tall + caption + self._notes(block.notes),), space, space)
            case Grid():
                top = self._caption(block.table.caption, block.table.caption_en) + block.header_height + 4
                rows, notes = block.row_heights, self._notes(block.table.notes)
                if not block.may_split or len(rows) < 6:
                    return _Shape((top + sum(rows) + notes,), space, space)
                # The repeated header is counted once, at the end.
                last = sum(rows[-2:]) + notes + block.header_height
                return _Shape((top + sum(rows[:3]), *rows[3:-2], last), space, space)

    def _lines(self, text: Text, size: float, indent: float = 0) -> int:
        return count_lines(piece_widths(text, self.fonts), self.page.width() / size, indent)

    def _prose(self, text: Text) -> tuple[float, ...]:
        line = self.style.body_size * self.style.line_height
        count = self._lines(text, self.style.body_size, indent=2)
        return (count * line,) if count < 4 else (2 * line, *[line] * (count - 4), 2 * line)

    def _caption(self, *captions: Text) -> float:
        size = self.style.table_size
        return size * (0.4 + 1.5 * sum(self._lines(text, size, indent=3) for text in captions if text))

    def _notes(self, notes: Text) -> float:
        size = self.style.table_size * NOTE_SIZE
        return size * (0.4 + 1.5 * self._lines(notes, size)) if notes else 0


def _extra_storeys(formula: Formula) -> int:
    def extra(part: Run | Fraction | Root) -> int:
        if isinstance(part, Fraction):
            return 1 + _extra_storeys(part.numerator) + _extra_storeys(part.denominator)
        return _extra_storeys(part.body) if isinstance(part, Root) else 0

    return max(map(extra, formula), default=0)
