"""The labels and file names of a report's tables, figures and equations."""

import re
from dataclasses import dataclass
from hashlib import sha256

from reportgen.document.names import stable_names
from reportgen.document.nodes import Document, Equation, Figure, Numbered, Table, numbered_blocks

_UNSAFE = re.compile("[^A-Za-z0-9_.\u4e00-\u9fff-]+")
_LONGEST = 48
_KINDS = {Table: "tab", Figure: "fig", Equation: "eq"}


@dataclass(frozen=True)
class Labels:
    """Each mapping is by key."""

    targets: dict[str, Numbered]
    labels: dict[str, str]  # tab:PREFIX:main.coefficients
    files: dict[str, str]  # tab-main-coefficients


def default_prefix(stem: str, *traits: str) -> str:
    """Two specs in one thesis may well both be called report.yaml, so the stem alone will not do."""
    return f"{stem[:_LONGEST]}-{_digest(stem, *traits)}"


def label_blocks(document: Document, prefix: str) -> Labels:
    names, prefix = stable_names(document), _UNSAFE.sub("-", prefix)
    found = Labels({}, {}, {})
    for block in numbered_blocks(document.sections):
        kind, name = _KINDS[type(block)], names[block.key]
        safe = _UNSAFE.sub("-", name)[-_LONGEST:]
        # Windows and macOS do not tell file names apart by case.
        if safe != name or _file(kind, safe).casefold() in map(str.casefold, found.files.values()):
            safe += "-" + _digest(name)
        found.targets[block.key] = block
        found.labels[block.key] = f"{kind}:{prefix}:{safe}"
        found.files[block.key] = _file(kind, safe)
    return found


def _file(kind: str, name: str) -> str:
    return f"{kind}-{name.replace('.', '-')}"


def _digest(*texts: str) -> str:
    return sha256(ascii(texts).encode()).hexdigest()[:6]
