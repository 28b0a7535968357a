"""The data of a spec that may be unfinished, or wrong anywhere else."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from reportgen.analyses.opening import open_study
from reportgen.analyses.problems import Problems
from reportgen.data.columns.profile import ColumnProfile, profile_column
from reportgen.data.dataset import Dataset
from reportgen.data.file_names import as_stored
from reportgen.data.table import Table
from reportgen.design.scope import Scope
from reportgen.errors import InputError, Problem, refuse
from reportgen.proposals.draft import Draft
from reportgen.spec.load import LoadedSpec
from reportgen.spec.paths import resolve
from reportgen.web.editing.stored import StoredSpec

MAX_COLUMNS = 1000  # that the page lists; a spec may name any other

# Stands in for the analyses: a spec must have one.
_NO_PLAN = {"analyses": [{"kind": "describe", "variables": "?"}]}
_READING = ("data", "weights", "variables", "derive", "panel", "winsorize", "filter")


@dataclass(frozen=True, eq=False)
class Opened:
    """Read as if each open question about the file had its likeliest answer."""

    scope: Scope
    draft: Draft
    problems: tuple[Problem, ...]

    @property
    def dataset(self) -> Dataset:
        return self.scope.dataset

    @property
    def table(self) -> Table:
        return self.dataset.table

    @cached_property
    def columns(self) -> list[ColumnProfile]:
        return [self._profile(name) for name in self.dataset.names[:MAX_COLUMNS]]

    def _profile(self, name: str) -> ColumnProfile:
        try:
            return profile_column(self.dataset.source(name))
        except InputError as error:
            return ColumnProfile(name, name, "", "unusable", error.problems[0].message)


def open_data(spec: Path) -> Opened:
    stored = StoredSpec(spec)
    data = stored.values().get("data")
    if not isinstance(data, dict) or not isinstance(data.get("file"), str):
        raise refuse("还没有指定数据文件。", "请在“读取方式”中写上它的文件名。")
    stamp = None
    with suppress(OSError):
        status = as_stored(resolve(spec.parent, data["file"])).stat()
        stamp = status.st_mtime_ns, status.st_size
    return _open(spec, stored.text, stamp)


@lru_cache(maxsize=1)
def _open(spec: Path, text: str, stamp: object) -> Opened:
    """`text` and `stamp` only tell the cache that something has changed."""
    *fuller, barest = _attempts(StoredSpec(spec).values())
    for settings in fuller:
        with suppress(InputError):
            return opened_as(settings, spec.parent)
    return opened_as(barest, spec.parent)


def _attempts(values: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The analyses help to find the table, so they are left out only if they must be."""
    for keys in ((*_READING, "analyses"), _READING, _READING[:3], _READING[:1]):
        yield {key: deepcopy(values[key]) for key in keys if values.get(key)}


def opened_as(settings: dict[str, Any], folder: Path) -> Opened:
    draft = Draft(settings)

    def read(loaded: LoadedSpec) -> Opened:
        loaded = replace(loaded, folder=folder)
        problems = Problems(loaded)
        scope = open_study(loaded, None, problems).scope
        return Opened(scope, draft, (*draft.questions[:1], *problems.found.values()))

    return draft.attempt(read, {} if "analyses" in settings else _NO_PLAN)
