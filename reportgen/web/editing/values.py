"""A spec's values as the forms see them: shorthands written out, and nothing added."""

from typing import Any

from reportgen.spec.shorthands import REGRESSION_KEYS, SHORT_KEYS

# The key that a lone value stands for. `variables` has it in each entry.
LONE_KEYS = SHORT_KEYS | {"style": "base"}


def written_out(given: dict[str, Any]) -> dict[str, Any]:
    values = {key: value for key, value in given.items() if value is not None}
    regression = {key: values.pop(key) for key in list(values) if key in REGRESSION_KEYS}
    analyses = values.get("analyses", [regression] if regression else [])
    values["analyses"] = analyses if isinstance(analyses, list) else [analyses]
    for key in values.keys() & LONE_KEYS.keys() - {"variables"}:
        values[key] = _under(LONE_KEYS[key], values[key])
    if isinstance(variables := values.get("variables"), dict):
        values["variables"] = {name: _under("label", value) or {} for name, value in variables.items()}
    return values


def _under(key: str, value: object) -> object:
    return {key: value} if isinstance(value, str) else value
