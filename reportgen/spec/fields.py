"""What the models of the spec share."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, model_validator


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
Codes = Annotated[tuple[str, ...], BeforeValidator(as_list)]
