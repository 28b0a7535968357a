"""A figure's size, and the room that its words take, in points.

Pages are laid out while the figures are still being drawn, so this needs the fonts' widths alone.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import product, zip_longest
from string import ascii_lowercase

from reportgen.document.nodes import Figure
from reportgen.document.panels import (
    Band,
    Calibration,
    Contours,
    Curve,
    Forest,
    Panel,
    RocCurves,
    SurvivalCurves,
    Trace,
)
from reportgen.document.path_diagram import PathDiagram
from reportgen.document.text import Run, Text, literal
from reportgen.fonts.lines import wrap
from reportgen.fonts.metrics import ACCENTS, Fonts, printable
from reportgen.page import Page
from reportgen.plots.path_layout import Diagram, lay_out_diagram
from reportgen.style import Style

LEADING = 1.25  # em
GAP = 3.0  # between an axis, its labels and its title
KEY_LENGTH = 18.0  # of a legend's sample line
INDENT = 1.0  # em; of a level under its factor
COLUMN_GAP = 1.2  # em
_USUAL_TICK_LABEL = 2.5  # em

# By the number of columns.
_WIDTHS = {1: 310.0, 2: 420.0, 3: 440.0}
_PLOT_HEIGHTS = {1: 160.0, 2: 108.0, 3: 88.0}
_MAP_HEIGHT = 220.0
_SQUARE_SIDES = {1: 190.0, 2: 160.0, 3: 100.0}
_SURVIVAL_WIDTH = 350.0
_NARROWEST_FOREST = 13  # em
_FOREST_LABEL = 15  # em
_AT_RISK_LABEL = 8  # em
_NARROWEST_PLOT = 6  # em
_LEAST_SCALE = 0.7  # at which a figure is printed rather than leave out a name
_MOST_LINES = 4
_UPRIGHT_LABEL = 10  # em
_NUMBER_CHARACTERS = "0123456789.−×"

Lines = tuple[Text, ...]


@dataclass(frozen=True)
class Words:
    """One panel's words, broken into lines."""

    letter: Text
    x_title: Lines
    y_title: Lines
    categories: tuple[Lines, ...]  # a category that there is no room to name has no lines
    upright: bool  # the categories read from bottom to top
    labels_depth: float  # of what stands between the x axis and its title

    def depth(self, size: float) -> float:
        return self.labels_depth + len(self.x_title) * LEADING * size + GAP


@dataclass(frozen=True)
class Listing:
    """Rows of words that go with a plot: beside a forest, or under survival curves."""

    labels: tuple[Lines, ...]
    pitch: float  # from one row to the next
    left: float  # the room taken on that side of the plot
    columns: tuple[float, ...] = ()  # the width of each, to the right of the plot
    above: float = 0
    below: float = 0


@dataclass(frozen=True)
class Layout:
    size: float  # of the text
    width: float
    columns: int
    plot_width: float  # if the numbers on the y axis are of the usual width
    plot_height: float
    words: tuple[Words, ...]
    legend: tuple[tuple[tuple[Text, Lines], ...], ...]  # rows of entries, each whole and in lines
    is_square: bool = False
    listing: Listing = Listing((), 0, 0)
    diagram: Diagram | None = None  # which fills the figure

    @property
    def headroom(self) -> float:
        """Above each row of panels, for the letters."""
        return self.size * (1.5 if len(self.words) > 1 else 0.6) + self.listing.above

    @property
    def legend_heights(self) -> list[float]:
        return [max(len(lines) for _, lines in row) * LEADING * self.size + 1 for row in self.legend]

    @property
    def row_heights(self) -> list[float]:
        rows = (self.words[first : first + self.columns] for first in range(0, len(self.words), self.columns))
        return [
            self.headroom + self.plot_height + max(words.depth(self.size) for words in row) for row in rows
        ]

    @property
    def height(self) -> float:
        if self.diagram:
            return self.diagram.height
        return math.ceil(sum(self.legend_heights) + sum(self.row_heights) + self.listing.below)

    @property
    def names_every_category(self) -> bool:
        return all(lines for words in self.words for lines in words.categories)


def lay_out(figure: Figure, style: Style, fonts: Fonts) -> Layout:
    """In the usual columns, or in fewer and wider ones where that lets every category be named."""
    page, count = Page.of(style), len(figure.panels)
    columns = 1 if count == 1 else 2 if count in (2, 4) else 3
    full_width = math.floor(page.width())
    match figure.panels[0]:
        case Forest() as forest:
            return _forest_layout(forest, style.figure_size, fonts, full_width)
        case PathDiagram() as paths:
            diagram = lay_out_diagram(paths, style.figure_size, LEADING, fonts, full_width - 2 * GAP)
            return Layout(style.figure_size, diagram.width, 1, 0, 0, (), (), diagram=diagram)
        case SurvivalCurves() as curves:
            plain = _layout(figure, style.figure_size, fonts, 1, min(full_width, _SURVIVAL_WIDTH))
            return replace(plain, listing=_at_risk_listing(curves, style.figure_size, fonts))
    usual = _layout(figure, style.figure_size, fonts, columns, min(full_width, _WIDTHS[columns]))
    if usual.names_every_category:
        return usual
    scales = {}
    for fewer, stretch in product(range(columns, 0, -1), (1, 1.15, 1.3)):
        wider = _layout(figure, style.figure_size, fonts, fewer, round(stretch * full_width))
        scale = page.figure_scale(wider.width, wider.height)
        if wider.names_every_category and scale >= _LEAST_SCALE:
            scales[wider] = scale
    if scales:
        return max(scales, key=scales.__getitem__)
    return _layout(figure, style.figure_size, fonts, columns, full_width)


def printed_size(figure: Figure, style: Style, fonts: Fonts) -> tuple[float, float]:
    layout = lay_out(figure, style, fonts)
    scale = Page.of(style).figure_scale(layout.width, layout.height)
    return layout.width * scale, layout.height * scale


def characters(figure: Figure) -> tuple[set[str], set[str]]:
    """All that its drawing may hold, and those of them that are italic."""
    runs = [part for part in _parts(figure.panels) if isinstance(part, Run)]
    added = _NUMBER_CHARACTERS + "()…" + ascii_lowercase[: len(figure.panels)]
    accents = (ACCENTS[run.accent] for run in runs if run.accent)
    everything = printable("".join([added, *accents, *(run.text for run in runs)]))
    return set(everything), set(printable("".join(run.text for run in runs if run.italic)))


def _parts(value: object) -> Iterator[object]:
    """The records within a record, however deep."""
    if isinstance(value, tuple):
        for item in value:
            yield from _parts(item)
    elif is_dataclass(value):
        yield value
        for field in fields(value):
            yield from _parts(getattr(value, field.name))


def _layout(figure: Figure, size: float, fonts: Fonts, columns: int, width: float) -> Layout:
    panels = figure.panels
    height = (
        _MAP_HEIGHT if isinstance(panels[0], Contours) else _PLOT_HEIGHTS[max(columns, min(len(panels), 2))]
    )
    is_square = isinstance(panels[0], RocCurves | Calibration)
    if is_square:
        height = _SQUARE_SIDES[columns]
    y_titles = [_wrapped(panel.y_title, height / size + 1, fonts) for panel in panels]
    beside = (max(map(len, y_titles)) * LEADING + _USUAL_TICK_LABEL + 1) * size + 2 * GAP
    # A figure that this makes wider than the page is printed smaller.
    width = max(width, math.ceil(columns * (beside + _NARROWEST_PLOT * size)))
    cell = width / columns
    plot_width = cell - beside
    words = []
    for number, (panel, y_title) in enumerate(zip(panels, y_titles, strict=True)):
        categories, upright, depth = _category_labels(panel, plot_width / size, fonts)
        letter = literal(f"({ascii_lowercase[number]})" if len(panels) > 1 else "")
        x_title = _wrapped(panel.x_title, cell / size - 2, fonts)
        words.append(Words(letter, x_title, y_title, categories, upright, depth * size + GAP))
    legend = _legend(panels[0], (width - 2 * GAP) / size, (KEY_LENGTH + GAP) / size, fonts)
    return Layout(size, width, columns, plot_width, height, tuple(words), legend, is_square)


def _row_pitch(labels: tuple[Lines, ...], size: float) -> float:
    return (max(map(len, labels)) * LEADING + 0.25) * size


def _forest_layout(panel: Forest, size: float, fonts: Fonts, width: float) -> Layout:
    labels = tuple(_wrapped(row.label, _FOREST_LABEL, fonts, 2) for row in panel.rows)
    widths = [
        fonts.width(line) + INDENT * row.indented
        for row, lines in zip(panel.rows, labels, strict=True)
        for line in lines
    ]
    left = (max([fonts.width(panel.headers[0]), *widths]) + COLUMN_GAP) * size
    cells = zip_longest(panel.headers[1:], *(row.cells for row in panel.rows), fillvalue=())
    columns = tuple((max(map(fonts.width, column)) + COLUMN_GAP) * size for column in cells)
    width = max(width, math.ceil(left + sum(columns) + _NARROWEST_FOREST * size))
    listing = Listing(labels, _row_pitch(labels, size), left, columns, above=LEADING * size)
    plot_width = width - left - sum(columns)
    words = Words((), _wrapped(panel.x_title, plot_width / size, fonts), (), (), False, size + GAP)
    return Layout(size, width, 1, plot_width, listing.pitch * len(labels), (words,), (), listing=listing)


def _at_risk_listing(panel: SurvivalCurves, size: float, fonts: Fonts) -> Listing:
    labels = tuple(_wrapped(group.name, _AT_RISK_LABEL, fonts, 2) or ((),) for group in panel.groups)
    widest = max(fonts.width(line) for lines in labels for line in lines)
    first_number = max(fonts.width(literal(str(group.at_risk[0]))) for group in panel.groups)
    pitch = _row_pitch(labels, size) - 0.2 * size
    left = (widest + COLUMN_GAP + first_number / 2) * size
    return Listing(labels, pitch, left, below=LEADING * size + pitch * len(labels))


def _category_labels(panel: Panel, length: float, fonts: Fonts) -> tuple[tuple[Lines, ...], bool, float]:
    """Their lines, whether they stand upright, and their depth. Lengths are in em."""
    names: tuple[Text, ...] = getattr(panel, "categories", ())
    if not names:
        return (), False, 1
    slot = length / (len(names) + 0.2)
    level = [wrap(name, fonts, slot - 0.4) for name in names]
    most_lines = max(map(len, level))
    widest = max((fonts.width(line) for lines in level for line in lines), default=0)
    if widest <= slot - 0.4 and most_lines <= (_MOST_LINES if slot > 4.4 else 2 if slot > 2.4 else 1):
        return tuple(map(tuple, level)), False, 1 + (most_lines - 1) * LEADING
    stride = math.ceil(1.05 / slot)
    side_by_side = min(max(int(slot / LEADING), 1), _MOST_LINES)
    upright = tuple(
        () if index % stride else _wrapped(name, _UPRIGHT_LABEL, fonts, side_by_side)
        for index, name in enumerate(names)
    )
    return upright, True, max((fonts.width(line) for lines in upright for line in lines), default=1) + 0.25


def _wrapped(text: Text, measure: float, fonts: Fonts, most_lines: int = _MOST_LINES) -> Lines:
    """What does not fit goes from the middle, since names differ at their ends and units stand there."""
    lines = wrap(text, fonts, measure, long_words=True)
    if len(lines) <= most_lines:
        return tuple(lines)
    rest = [
        replace(run, text=letter) for line in lines[most_lines - 1 :] for run in line for letter in run.text
    ]
    head: Text = ()
    tail: Text = ()
    for first, last in zip(rest, reversed(rest), strict=True):
        if fonts.width((*head, first, Run("…"), last, *tail)) > measure:
            break
        head, tail = (*head, first), (last, *tail)
    return (*lines[: most_lines - 1], (*head, Run("…"), *tail))


def _legend(
    panel: Panel, measure: float, key: float, fonts: Fonts
) -> tuple[tuple[tuple[Text, Lines], ...], ...]:
    entries = [getattr(panel, "points_legend", ())]
    entries += [part.legend for part in _parts(panel) if isinstance(part, Curve | Band | Trace)]
    rows: list[list[tuple[Text, Lines]]] = []
    used = math.inf
    for text in filter(None, entries):
        needed = key + fonts.width(text)
        if used + needed > measure:
            rows.append([])
            used = 0
        rows[-1].append((text, _wrapped(text, measure - key, fonts)))
        used += needed + 1
    return tuple(map(tuple, rows))
