"""From a loaded spec to the results of its analyses, with every fault traced to its line."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from reportgen.analyses.contract import Study
from reportgen.analyses.kinds import Outcome, run_analysis
from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table, table_from_frame
from reportgen.data.text import fold
from reportgen.data.variable import Declaration
from reportgen.design.preparation import Cut, Recipe, Scale, Winsorize
from reportgen.design.sample import select_rows
from reportgen.design.scope import Scope
from reportgen.errors import InputError, Problem, refuse
from reportgen.spec.load import LoadedSpec
from reportgen.spec.schema import CutOptions, ScaleOptions, Spec, VariableOptions, WinsorizeOptions
from reportgen.spec.tree import KeyPath

if TYPE_CHECKING:
    from pandas import DataFrame


class Problems:
    """Collects faults, so that one run reports them all."""

    def __init__(self, loaded: LoadedSpec) -> None:
        self.loaded = loaded
        self.found: dict[tuple[str, str], Problem] = {}

    @contextmanager
    def under(self, *path: str | int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            for problem in error.problems:
                placed = (
                    problem if problem.place else replace(problem, place=self._place(path, problem.quote))
                )
                self.found.setdefault((placed.place, placed.message), placed)

    def _place(self, path: KeyPath, quote: str) -> str:
        """An analysis may stumble on a fault that stands in a derivation, a filter or a declaration."""
        for candidate in (path, ("derive",), ("filter",), ("variables",), ("style",)):
            if quote and candidate[0] in self.loaded.tree.entries:
                texts = [text for text, _ in self.loaded.tree.at(candidate).texts()]
                if exact := [text for text in texts if fold(text) == fold(quote)]:
                    return self.loaded.place(candidate, exact[0])
        return self.loaded.place(path, quote)

    def raise_any(self) -> None:
        if self.found:
            raise InputError(*self.found.values())


def _declaration(options: VariableOptions) -> Declaration:
    levels = options.levels
    pairs = (
        None
        if levels is None
        else tuple(levels.items() if isinstance(levels, dict) else zip(levels, levels, strict=True))
    )
    return Declaration(**options.model_dump(exclude={"levels"}), levels=pairs)


def _derivation(options: str | ScaleOptions | CutOptions | WinsorizeOptions) -> str | Recipe:
    match options:
        case ScaleOptions():
            return Scale(
                options.mean or options.sum,
                bool(options.sum),
                options.reverse,
                options.range,
                options.min_items,
            )
        case CutOptions():
            return Cut(options.cut, options.breaks, options.labels)
        case WinsorizeOptions():
            return Winsorize(options.winsorize, options.tail)
    return options


def _mentioned(spec: Spec) -> str:
    """The text that names variables, which tells the reader what to look for."""

    def strings(value: object) -> Iterator[str]:
        if isinstance(value, dict):
            yield from (
                text
                for key, each in value.items()
                if key not in ("id", "kind", "title", "comment", "show", "hide")
                for text in strings(each)
            )
        elif isinstance(value, list | tuple):
            yield from (text for each in value for text in strings(each))
        elif isinstance(value, str):
            yield value

    used = spec.model_dump(include={"analyses", "derive", "filter"}, exclude_defaults=True)
    return "\n".join([*strings(list(used.pop("derive", {}).values())), *strings(used), *spec.variables])


def open_study(loaded: LoadedSpec, frame: DataFrame | None, problems: Problems) -> Study:
    spec, data = loaded.spec, loaded.spec.data
    declarations = {name: _declaration(options) for name, options in spec.variables.items()}
    with problems.under("data"):
        if frame is None and not data.file:
            raise refuse("没有指定数据文件。", "请加上一行，如：data: 数据.csv")
        table = (
            read_table(
                loaded.resolve(data.file),
                sheet=data.sheet,
                header_row=data.header_row,
                encoding=data.encoding,
                mentioned=_mentioned(spec),
            )
            if frame is None
            else table_from_frame(frame)
        )
    problems.raise_any()

    def open_data(path: str) -> Dataset:
        # Values to predict at are meant as they stand, however extreme.
        return Dataset(
            read_table(loaded.resolve(path), mentioned=_mentioned(spec)), declarations, data.missing or ()
        )

    derivations = {name: _derivation(options) for name, options in spec.derive.items()}
    scope = Scope(Dataset(table, declarations, data.missing), declarations, derivations, spec.filter)
    for name in spec.derive:
        with problems.under("derive", name):
            if fold(name) in scope.dataset.names:
                raise refuse(f"派生变量“{name}”与数据中的一列同名。", "请给它另起一个名字。")
            if isinstance(derivations[name], str):
                scope.term(name)
    for name, declared in declarations.items():
        with problems.under("variables", name):
            _check_declaration(scope, name, declared)
    with problems.under("filter"):
        select_rows(scope, [])
    return Study(
        scope, spec.alpha, loaded.style, {options.id: options for options in spec.analyses}, open_data
    )


def _check_declaration(scope: Scope, name: str, declared: Declaration) -> None:
    derivation = scope.derivations.get(fold(name))
    if derivation is None:
        if scope.dataset.find(name) is None:
            hint = scope.hint(name)
            raise refuse(f"variables 中的“{name}”既不是数据中的列，也不是派生变量。", hint)
        return
    unusable: dict[str, object] = {
        "type": declared.type,
        "levels": declared.levels,
        "missing": declared.missing,
    }
    if not isinstance(derivation, Cut):
        unusable["reference"] = declared.reference
    if key := next((key for key, value in unusable.items() if value is not None), None):
        raise refuse(f"派生变量“{name}”不能设置 {key}。", "请把它写在原始的列上；分组请用 cut。", quote=key)


def run_analyses(study: Study, problems: Problems, progress: Callable[[str], None]) -> list[Outcome]:
    outcomes = []
    for position, options in enumerate(study.analyses.values()):
        progress(f"正在计算（{position + 1}/{len(study.analyses)}）")
        with problems.under("analyses", position):
            outcomes.append(run_analysis(options, study))
    return outcomes
