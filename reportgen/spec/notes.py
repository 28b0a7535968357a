"""Notes on a key's type that tell a form how to ask for it. They change nothing in a build."""

from enum import Enum
from typing import Annotated, TypeVar

T = TypeVar("T")


class Holds(Enum):
    """What a text names. It holds for the items of a list and the values of a mapping too."""

    VARIABLE = "variable"  # a column or a derived variable
    TERM = "term"  # or an expression of them
    FORMULA = "formula"  # an expression that is typed
    CONDITION = "condition"
    LEVEL = "level"  # of the analysis's y
    ANALYSIS = "analysis"  # by its id
    CAPTION = "caption"  # a table or figure, by its part's name
    TEXT = "text"
    PARAGRAPH = "paragraph"


class Asked(Enum):
    COMMON = "common"  # shown at once, as a required key is; the rest are folded away


AsVariable = Annotated[T, Holds.VARIABLE]
AsTerm = Annotated[T, Holds.TERM]
AsFormula = Annotated[T, Holds.FORMULA]
AsCondition = Annotated[T, Holds.CONDITION]
AsLevel = Annotated[T, Holds.LEVEL]
AsAnalysis = Annotated[T, Holds.ANALYSIS]
AsCaption = Annotated[T, Holds.CAPTION]
AsText = Annotated[T, Holds.TEXT]
AsParagraph = Annotated[T, Holds.PARAGRAPH]
Common = Annotated[T, Asked.COMMON]
