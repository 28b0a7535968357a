"""What a path diagram shows. `plots/path_layout.py` gives each part its place."""

from dataclasses import dataclass

from reportgen.document.panels import Panel
from reportgen.document.text import Text


@dataclass(frozen=True)
class Link:
    label: tuple[Text, ...]  # its lines
    is_solid: bool


@dataclass(frozen=True)
class Arrow:
    """Between two variables, by their positions."""

    source: int
    target: int
    link: Link
    moderation: Link | None = None  # from the moderator to this arrow


@dataclass(frozen=True, eq=False)
class PathDiagram(Panel):
    """It is alone in its figure, and has no axes. Mediators in series have no moderator."""

    variables: tuple[Text, ...]  # the predictor, the mediators, and the outcome
    arrows: tuple[Arrow, ...]
    moderator: Text = ()
