"""What the columns are called. A header of several rows gives each a few names, and the spec may use any."""

import re
from collections import Counter
from dataclasses import dataclass, field

from reportgen.data.directions import Directions
from reportgen.data.excerpt import Row
from reportgen.data.spelling import is_unit, split_unit
from reportgen.data.table import column_name
from reportgen.data.text import one_line

_HAN = "\u3400-\u9fff"
_PADDING = re.compile(rf"(?<=[{_HAN}])\s+(?=[{_HAN}])")  # 姓  名
_BILINGUAL = re.compile(rf"(.*[{_HAN}]\)?)[\s/]*(?:\(([A-Za-z][ -'*-~]+)\)|([A-Za-z][ -~]+))")
# Under a heading that spans several columns, these stand for the heading's own figure.
_ITS_OWN = re.compile(r"(数值|绝对[数值额]|金额|数量|总[量额数]|[合小总]计|value)(\(.*\))?", re.IGNORECASE)


@dataclass(frozen=True)
class Heading:
    name: str  # empty if the column has none
    label: str = ""
    unit: str = ""


@dataclass
class _Names:
    usual: str
    label: str = ""
    unit: str = ""
    others: set[str] = field(default_factory=set)


def name_columns(levels: list[Row], spans: list[dict[int, int]], directions: Directions) -> list[Heading]:
    """`spans` gives, for each level, the width of its merged cells by their first column."""
    levels = [[one_line(cell.rstrip("'") if at else cell) for cell in row] for at, row in enumerate(levels)]
    candidates = [_Names(cell) for cell in levels[0]] if len(levels) == 1 else _from_levels(levels, spans)
    for names in candidates:
        names.others |= {form for name in (names.usual, *names.others) for form in _shorter_forms(name)}
    times_used = Counter(name for names in candidates for name in {names.usual, *names.others})
    return [_choose(names, times_used, directions) for names in candidates]


def _choose(names: _Names, times_used: Counter[str], directions: Directions) -> Heading:
    free = {name for name in names.others if times_used[name] == 1 and name not in directions.derived}
    unpadded = _PADDING.sub("", names.usual)
    usual = unpadded if unpadded in free else names.usual
    mentioned = filter(directions.mentions, sorted({usual, names.usual, *free}))
    name = usual if names.label and directions.mentions(usual) else max(mentioned, key=len, default=usual)
    unit = names.unit or (split_unit(usual)[1] if name != usual else "")
    return Heading(name and column_name(name, 0), "" if names.label == name else names.label, unit)


def _shorter_forms(name: str) -> set[str]:
    forms = {_PADDING.sub("", name)}
    if not split_unit(name)[1] and (both := _BILINGUAL.fullmatch(_PADDING.sub("", name))):
        forms.update(filter(None, both.groups()))
    return forms


def _from_levels(levels: list[Row], spans: list[dict[int, int]]) -> list[_Names]:
    stacks, units = _stacks(levels, spans)
    top = levels[0]
    if "".join(top).isascii() and all(top) and len(set(top)) == len(top):  # codes, over what they mean
        return [
            _Names(stack[0], "".join(stack[1:2]), unit, set(stack[1:]))
            for stack, unit in zip(stacks, units, strict=True)
        ]
    untranslated = [[cell for cell in stack if not _is_latin(cell)] or stack for stack in stacks]
    counts = Counter(map(tuple, untranslated))
    # Latin under Chinese is a translation only if the Chinese tells the columns apart by itself.
    is_translated = 4 * sum(count == 1 for count in counts.values()) >= 3 * sum(map(bool, stacks))
    paths = [
        path if is_translated and counts[tuple(path)] == 1 else stack
        for path, stack in zip(untranslated, stacks, strict=True)
    ]
    leaves = Counter(path[-1] for path in paths if path)
    ambiguous = {tuple(path[:-1]) for path in paths if path and leaves[path[-1]] > 1}
    found = []
    for stack, path, unit in zip(stacks, paths, units, strict=True):
        if not path:
            found.append(_Names("", unit=unit))
            continue
        usual = _join(path) if tuple(path[:-1]) in ambiguous else path[-1]
        latin = [cell for cell in stack if _is_latin(cell)]
        others = {
            joiner.join(cells[start:])
            for cells in (path, stack, latin)
            for start in range(len(cells))
            for joiner in ("", "_", " ", "-")
        }
        others.update(stack)
        if len(path) > 1 and _ITS_OWN.fullmatch(path[-1]):
            usual = _join(path[:-1])
            unit = unit or split_unit(path[-1])[1]
        others |= {f"{name}({unit})" for name in (usual, *others) if unit}
        found.append(_Names(usual, unit=unit, others=others))
    return found


def _is_latin(cell: str) -> bool:
    return cell.isascii() and not cell.isdigit()


def _join(cells: list[str]) -> str:
    return one_line("\n".join(cells)).replace(" ", "_") if len(cells) > 1 else cells[0]


def _stacks(levels: list[Row], spans: list[dict[int, int]]) -> tuple[list[Row], Row]:
    """Each column's headings from the top down, those that span it included; and the units among them."""
    width = len(levels[0])
    stacks: list[Row] = [[] for _ in range(width)]
    units = [""] * width
    borders: set[int] = set()
    for depth, (row, merged) in enumerate(zip(levels, spans, strict=True)):
        below = levels[depth + 1 :]
        row = row if merged or not below else _aligned(row, below[-1])
        are_units = 3 * sum(map(is_unit, row)) > 2 * sum(map(bool, row))  # alone, d and min are names
        reach = 0
        for at in range(width):
            if row[at]:
                heading = row[at]
                has_below = any(lower[at] for lower in below)
                reach = at + merged.get(at, 1) if merged else width if has_below else at + 1
                if not at or row[at] != row[at - 1]:
                    borders.add(at)
            elif at >= reach or (not merged and (at in borders or not any(lower[at] for lower in below))):
                reach = 0
                continue
            if stacks[at] and is_unit(unit := heading.strip("()[]")) and (unit != heading or are_units):
                units[at] = unit
            elif heading not in stacks[at]:
                stacks[at].append(heading)
    return stacks, units


def _aligned(row: Row, leaves: Row) -> Row:
    """Headings that were typed over the middle of their columns, moved to the first of them."""
    repeated = [at for at, leaf in enumerate(leaves) if leaf and leaves.count(leaf) > 1]
    if not repeated or row[repeated[0]]:
        return row
    starts = [at for at in repeated if leaves[at] == leaves[repeated[0]]]
    written = [at for at in range(repeated[0], repeated[-1] + 1) if row[at]]
    if len(written) != len(starts):
        return row
    moved = ["" if at in written else cell for at, cell in enumerate(row)]
    for start, at in zip(starts, written, strict=True):
        moved[start] = row[at]
    return moved
