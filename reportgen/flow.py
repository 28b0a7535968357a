"""Values in YAML's one-line form, spelled so that a spec reads them back unchanged."""

import json
import re
from collections.abc import Mapping

_PLAIN = re.compile(r"\w[\w./]{0,99}|-[0-9.]+|[A-Z]+[0-9]+:[A-Z]+[0-9]+")


def flow(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, bool):
        return "true" if value else "false"
    text = str(value)
    if _PLAIN.fullmatch(text) and text != "null":
        return text
    return quote(text) if text.isprintable() else json.dumps(text, ensure_ascii=False)


def quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
