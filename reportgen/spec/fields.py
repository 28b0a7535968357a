"""What the models of the spec share."""

from enum import Enum, auto
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, model_validator

from reportgen.spec.notes import AsCaption


class Typing(Enum):
    """Notes on a type, for the repair of what users type. A key needs none if its type says it all."""

    PROSE = auto()  # any punctuation belongs to it
    PATH = auto()  # a backslash is itself
    KEYWORDS = auto()  # a list in which any full-width comma separates; so is one of numbers or choices
    PHRASES = auto()  # a list in which they separate only if there is no other comma
    CELLS = auto()  # may start with #, as #N/A does


class Options(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_values(cls, given: Any) -> Any:
        """A key with nothing after it means the default."""
        if not isinstance(given, dict):
            return given
        return {
            key: value for key, value in given.items() if value is not None or key not in cls.model_fields
        }


def as_list(value: Any) -> Any:
    """One value may stand where a list is expected."""
    return [value] if isinstance(value, str | int | float | dict) else value


def shape(value: Any) -> str:
    """Picks the alternative of a union, so that a fault gets one message and not one for each."""
    if isinstance(value, dict | BaseModel):
        return "mapping"
    return "list" if isinstance(value, list | tuple) else "text"


Name = Annotated[str, StringConstraints(min_length=1)]
Names = Annotated[tuple[Name, ...], BeforeValidator(as_list)]
Phrases = Annotated[Names, Typing.PHRASES]
Codes = Annotated[tuple[str, ...], BeforeValidator(as_list), Typing.KEYWORDS, Typing.CELLS]
Prose = Annotated[str, Typing.PROSE]
FilePath = Annotated[str, Typing.PATH]
Captions = dict[AsCaption[str], Annotated[Name, Typing.PROSE]]
