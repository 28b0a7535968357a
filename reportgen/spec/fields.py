"""What the models of the spec share."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict


class Options(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )


def as_list(value: Any) -> Any:
    """One value may stand where a list is expected."""
    return [value] if isinstance(value, str | int | float | dict) else value


Names = Annotated[tuple[str, ...], BeforeValidator(as_list)]
