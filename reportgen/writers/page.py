"""The measures of an A4 page, in points."""

from dataclasses import dataclass

from reportgen.style import Style

SHORT_SIDE, LONG_SIDE = 595.28, 841.89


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
