"""Names for tables, figures and equations that outlast changes to their numbers and captions."""

from collections import Counter

from reportgen.document.nodes import Document, Equation, numbered_blocks


def make_key(part: str, serial: int, analysis_id: str) -> str:
    return f"{part}:{serial}:{analysis_id}"


def part_of(key: str) -> str:
    return key.partition(":")[0]


def stable_names(document: Document) -> dict[str, str]:
    """By key: `main.coefficients`, or `coding` for a part of no one analysis. A second one ends in `_2`."""
    names: dict[str, str] = {}
    seen: Counter[tuple[type, str]] = Counter()
    for block in numbered_blocks(document.sections):
        analysis_id = "".join(block.key.split(":", 2)[2:])
        part = "equation" if isinstance(block, Equation) else part_of(block.key)
        name = f"{analysis_id}.{part}" if analysis_id else part
        seen[type(block), name] += 1
        count = seen[type(block), name]
        names[block.key] = name if count == 1 else f"{name}_{count}"
    return names
