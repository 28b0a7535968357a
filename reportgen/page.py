"""The A4 page, and the measures that the templates share with the writers."""

from dataclasses import dataclass

from reportgen.style import Style

SHORT_SIDE, LONG_SIDE = 595.28, 841.89  # points
# In em of the body text, by level: the size of a heading, and the space above and below it.
HEADINGS = {1: (1.25, 1.5, 0.7), 2: (1.125, 1.0, 0.45), 3: (1.0, 0.8, 0.3)}
TITLE = (1.5, 0.0, 1.0)
DISPLAY_SPACE = 0.8  # around a table or figure
NOTE_SIZE = 0.86  # of the table's size


@dataclass(frozen=True)
class Page:
    margin: float

    @classmethod
    def of(cls, style: Style) -> "Page":
        return cls(style.margin * 72 / 2.54)

    def width(self, landscape: bool = False) -> float:
        return (LONG_SIDE if landscape else SHORT_SIDE) - 2 * self.margin

    def height(self, landscape: bool = False) -> float:
        return self.width(not landscape)

    def figure_scale(self, width: float, height: float) -> float:
        """Below 1 only for a figure that would leave no room for its caption."""
        return min(1, self.width() / width, 0.85 * self.height() / height)
