"""Values on their way to and from the page's scripts."""

from collections.abc import Iterable, Mapping
from typing import Any

from reportgen.errors import Problem

# JavaScript sorts an object's keys that look like numbers, and the order of `levels` means something.
_PAIRS = "$pairs"


def sent(value: Any) -> Any:
    if isinstance(value, Mapping):
        pairs = [(str(key), sent(item)) for key, item in value.items()]
        return {_PAIRS: pairs} if any(key.isdigit() for key, _ in pairs) else dict(pairs)
    return list(map(sent, value)) if isinstance(value, list | tuple) else value


def received(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: received(item) for key, item in value.get(_PAIRS, value.items())}
    return list(map(received, value)) if isinstance(value, list) else value


def problem_records(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "message": problem.message,
            "hint": problem.hint,
            "place": "" if problem.place.startswith("spec[") else problem.place,
            "keys": problem.keys,
            "line": problem.line,
            "answers": [
                {"when": answer.when, "path": answer.keys, "value": sent(answer.value)}
                for answer in problem.answers
            ],
        }
        for problem in problems
    ]
