"""From a loaded spec to its study: the data read, and the variables declared and derived."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from reportgen.analyses.problems import Problems
from reportgen.analyses.weighting import report_scope, with_inherited_weights
from reportgen.data.choices import with_plain_choices
from reportgen.data.dataset import Dataset
from reportgen.data.finding.cases import row_numbers_in
from reportgen.data.read import read_table, table_from_frame
from reportgen.data.runs import may_be_several
from reportgen.data.table import Table
from reportgen.data.text import fold
from reportgen.data.variable import Declaration, level_pairs
from reportgen.design.computed import Indicator, Treated
from reportgen.design.panel import PanelKeys
from reportgen.design.preparation import Cut, Recipe, Winsorize
from reportgen.design.sample import select_rows
from reportgen.design.scope import Scope
from reportgen.errors import refuse
from reportgen.models.study import Study
from reportgen.sections.review.subjects import model_plans
from reportgen.spec.analyses import Analysis
from reportgen.spec.load import LoadedSpec
from reportgen.spec.scales import scale_recipe
from reportgen.spec.schema import (
    CutOptions,
    ScaleOptions,
    Spec,
    VariableOptions,
    WinsorizedOptions,
    WinsorizeOptions,
)

if TYPE_CHECKING:
    from pandas import DataFrame


def _declaration(options: VariableOptions) -> Declaration:
    levels = options.levels
    pairs = None if levels is None else level_pairs(levels)
    return Declaration(**options.model_dump(exclude={"levels"}), levels=pairs)


def _derivation(options: str | ScaleOptions | CutOptions | WinsorizeOptions) -> str | Recipe:
    match options:
        case ScaleOptions():
            return scale_recipe(options)
        case CutOptions():
            return options.recipe
        case WinsorizeOptions():
            return Winsorize(options.winsorize, options.tail)
    return options


def _mentioned(spec: Spec) -> str:
    """The text that names variables, which tells the reader what to look for."""

    def strings(value: object) -> Iterator[str]:
        if isinstance(value, dict):
            yield from (
                text
                for key, inner in value.items()
                if key
                not in ("id", "kind", "title", "intro", "comment", "show", "hide", "captions", "accept")
                for text in strings(inner)
            )
        elif isinstance(value, list | tuple):
            yield from (text for inner in value for text in strings(inner))
        elif isinstance(value, str):
            yield value

    used = spec.model_dump(
        include={"analyses", "derive", "filter", "weights", "winsorize"}, exclude_defaults=True
    )
    panel = (spec.panel.id, spec.panel.time) if spec.panel else ()
    derived = strings(list(used.pop("derive", {}).values()))
    return "\n".join([*derived, *strings(used), *spec.variables, *panel])


def _read_data(loaded: LoadedSpec, frame: DataFrame | None, names: dict[str, Any]) -> Table:
    spec, data = loaded.spec, loaded.spec.data
    if frame is not None:
        # Row numbers that were counted in a file do not hold for what replaces it.
        skip = tuple(entry for entry in data.skip if not (data.file and row_numbers_in((entry,))))
        return table_from_frame(frame, skip=skip, **names)
    if not data.file:
        raise refuse("没有指定数据文件。", "请加上一行，如：data: 数据.csv")
    is_settled = spec.weights or all(options.weights for options in with_inherited_weights(spec).values())
    return read_table(
        loaded.resolve(data.file),
        **data.model_dump(exclude={"file", "missing", "source"}),
        weights=is_settled or None,
        **names,
    )


def open_study(loaded: LoadedSpec, frame: DataFrame | None, problems: Problems) -> Study:
    spec, data = loaded.spec, loaded.spec.data
    declarations = {name: _declaration(options) for name, options in spec.variables.items()}
    names = {"mentioned": _mentioned(spec), "derived": tuple(map(fold, spec.derive))}
    with problems.under("data"):
        table = with_plain_choices(_read_data(loaded, frame, names))
    problems.raise_any()

    derived = set(map(fold, spec.derive))
    of_columns = {name: declared for name, declared in declarations.items() if fold(name) not in derived}
    dataset = Dataset(table, of_columns, data.missing)

    def open_data(path: str) -> Dataset:
        return dataset.like(read_table(loaded.resolve(path), every_row=True, **names))

    derivations = {name: _derivation(options) for name, options in spec.derive.items()}
    panel = PanelKeys(**spec.panel.model_dump()) if spec.panel else None
    scope = Scope(dataset, declarations, derivations, spec.filter, panel)
    for name, declared in declarations.items():
        with problems.under("variables", name):
            _check_declaration(scope, name, declared)
    scope.is_econometric |= any(getattr(plan, "absorb", ()) for plan in model_plans(spec))
    with problems.under("winsorize"):
        scope.tails = _tails(scope, spec)
    for name in spec.derive:
        with problems.under("derive", name):
            if fold(name) in scope.dataset.names:
                raise refuse(f"派生变量“{name}”与数据中的一列同名。", "请给它另起一个名字。")
            if isinstance(derivations[name], str):
                scope.term(name)
    with problems.under("filter"):
        kept = select_rows(scope, []).rows
        with problems.under("panel"):
            if scope.panel:
                scope.panel.check_unique(kept)
    analyses = with_inherited_weights(spec)
    for position, (key, options) in enumerate(analyses.items()):
        with problems.under("analyses", position):
            analyses[key] = _with_runs(scope, options)
    with problems.under(*(("weights",) if spec.weights else ("analyses", 0))):
        scope = report_scope(scope, list(analyses.values()))
    return Study(scope, spec.alpha, loaded.style, analyses, open_data)


def _with_runs(scope: Scope, options: Analysis) -> Analysis:
    """Wherever variables are listed, a run or a question stands for its columns."""

    def columns(text: str) -> Sequence[str]:
        is_term = text.isdigit() or not may_be_several(text) or scope.find(text)
        return [text] if is_term else scope.dataset.spelled_out([text])

    listed = {key: getattr(options, key, None) for key in ("variables", "against", "x", "control")}
    spelled = {
        key: names
        for key, texts in listed.items()
        if isinstance(texts, tuple)
        and (names := tuple(name for text in texts for name in columns(text))) != texts
    }
    return options.model_copy(update=spelled) if spelled else options


def _tails(scope: Scope, spec: Spec) -> dict[str, float]:
    if not spec.winsorize:
        return {}
    given = spec.winsorize
    options = given if isinstance(given, WinsorizedOptions) else WinsorizedOptions(variables=given)
    names = [scope.find(text) for text in options.variables]
    for text, name in zip(options.variables, names, strict=True):
        if name is None:
            hint = "算式请先在 derive 中起名，再写它的名称。" if "(" in text else scope.hint(text)
            raise refuse(f"winsorize 中的“{text}”既不是数据中的列，也不是派生变量。", hint, quote=text)
    return dict.fromkeys(filter(None, names), options.tail)


def _check_declaration(scope: Scope, name: str, declared: Declaration) -> None:
    derivation = scope.derivations.get(fold(name))
    if derivation is None:
        if scope.dataset.find(name) is None and not scope.dataset.share_declaration(name):
            hint = scope.hint(name)
            raise refuse(f"variables 中的“{name}”既不是数据中的列，也不是派生变量。", hint)
        return
    if declared.levels and isinstance(derivation, str):  # only once it is read is it known for a comparison
        scope.term(name)
        derivation = scope.derivations[fold(name)]
    unusable: dict[str, object] = {
        "type": declared.type,
        "levels": None if isinstance(derivation, Indicator | Treated) else declared.levels,
        "missing": declared.missing,
        "valid": declared.valid or None,
        "zero": declared.zero or None,
    }
    if not isinstance(derivation, Cut):
        unusable["reference"] = declared.reference
    if key := next((key for key, value in unusable.items() if value is not None), None):
        raise refuse(f"派生变量“{name}”不能设置 {key}。", "请把它写在原始的列上；分组请用 cut。", quote=key)
