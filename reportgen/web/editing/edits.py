"""The changes that forms make to a spec's text. Paths are those of `values.written_out`."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ruamel.yaml.comments import CommentedMap

from reportgen.errors import KeyPath
from reportgen.spec.keyboard.lines import repair
from reportgen.spec.shorthands import REGRESSION_KEYS
from reportgen.web.editing.comments import Comments
from reportgen.web.editing.round_trip import as_json, dump, load, scalar, styled
from reportgen.web.editing.values import LONE_KEYS


@dataclass(frozen=True)
class Edit:
    path: KeyPath
    value: Any = None  # None removes the entry; one past the end of a list adds to it
    to: str | int | None = None  # instead, the key's new name or the item's new position


def edited(text: str, edits: Iterable[Edit]) -> str:
    comments = Comments(repair(text)[0])
    editor = _Editor(load(comments.bare_text), comments)
    for edit in edits:
        editor.apply(edit)
    if _is_json(text):  # another program may read it too
        indent = re.search(r"^[ \t]+", text, re.MULTILINE)
        return as_json(editor.root, indent[0] if indent else "") + "\n"
    return comments.put_back(dump(editor.root))


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except ValueError:
        return False


class _Editor:
    def __init__(self, root: CommentedMap, comments: Comments) -> None:
        self.root, self.comments = root, comments

    def apply(self, edit: Edit) -> None:
        path = self._as_written(edit.path)
        holder, last = self._holder(path), path[-1]
        if edit.to is not None:
            self._move(holder, path, edit.to)
        elif edit.value is None:
            self._remove(holder, path)
        elif isinstance(holder, list) and last == len(holder):
            holder.append(styled(edit.value, path))
        elif isinstance(holder, list):
            holder[int(last)] = styled(edit.value, path, holder[int(last)])
        else:
            _put(holder, str(last), styled(edit.value, path, holder.get(last)), self.root)

    def _as_written(self, path: KeyPath) -> KeyPath:
        """A regression at the top level stays there for as long as it can."""
        keys = [key for key in self.root if key in REGRESSION_KEYS]
        if path[0] != "analyses" or not keys or self.root.get("analyses"):
            return path
        if len(path) > 2 and path[1] == 0 and path[2] in REGRESSION_KEYS:
            return path[2:]
        position = list(self.root).index(keys[0])
        analysis = CommentedMap({"id": "main"} | {key: self.root.pop(key) for key in keys})
        self.root.pop("analyses", None)
        self.root.insert(position, "analyses", styled([], ("analyses",)))
        self.root["analyses"].append(analysis)
        self.comments.follow(lambda old: ("analyses", 0, *old) if old[0] in keys else old)
        return path

    def _holder(self, path: KeyPath) -> Any:
        """The list or mapping that holds the path's end. On the way, shorthands are written out."""
        holder: Any = self.root
        for depth, step in enumerate(path[:-1], 1):
            wanted: type = list if isinstance(path[depth], int) else dict
            child = holder.get(step) if isinstance(holder, dict) else holder[step]
            if not isinstance(child, wanted) or not child:
                grown = styled(wanted(), path[:depth])
                if child and wanted is list:
                    grown.append(child)
                    self._follow(path[:depth], (*path[:depth], 0), only_within=True)
                elif child and path[0] in LONE_KEYS:
                    grown[LONE_KEYS[str(path[0])]] = child
                if isinstance(holder, dict):
                    _put(holder, str(step), grown, self.root)
                else:
                    holder[step] = grown
                child = grown
            holder = child
        return holder

    def _remove(self, holder: Any, path: KeyPath) -> None:
        *parent, last = path
        if isinstance(last, int):
            order = [index for index in range(len(holder)) if index != last]
            del holder[last]
            self._renumber(tuple(parent), order)
        else:
            holder.pop(last, None)
        if holder or not parent or isinstance(parent[-1], int) or (parent[0], len(parent)) == ("derive", 2):
            return
        self._remove(self._holder(tuple(parent)), tuple(parent))

    def _move(self, holder: Any, path: KeyPath, to: str | int) -> None:
        if isinstance(to, int):
            order = list(range(len(holder)))
            order.insert(to, order.pop(int(path[-1])))
            holder.insert(to, holder.pop(path[-1]))
            self._renumber(path[:-1], order)
        elif to in holder:
            raise KeyError(to)
        else:
            holder.insert(list(holder).index(path[-1]), scalar(to), holder.pop(path[-1]))
            self._follow(path, (*path[:-1], to))

    def _follow(self, old: KeyPath, new: KeyPath, *, only_within: bool = False) -> None:
        def moved(path: KeyPath) -> KeyPath:
            is_moved = path[: len(old)] == old and not (only_within and path == old)
            return (*new, *path[len(old) :]) if is_moved else path

        self.comments.follow(moved)

    def _renumber(self, parent: KeyPath, order: list[int]) -> None:
        """`order` gives the old position of each item that is left."""
        depth = len(parent)

        def moved(path: KeyPath) -> KeyPath | None:
            index = path[depth] if path[:depth] == parent and len(path) > depth else None
            if not isinstance(index, int):
                return path
            return (*parent, order.index(index), *path[depth + 1 :]) if index in order else None

        self.comments.follow(moved)


def _put(mapping: Any, key: str, value: Any, root: CommentedMap) -> None:
    """The analyses stay last."""
    if mapping is root and key not in root and "analyses" in root:
        root.insert(list(root).index("analyses"), scalar(key), value)
    else:
        mapping[scalar(key)] = value
