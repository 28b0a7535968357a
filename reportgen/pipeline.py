"""The five steps: read the spec, load the data, compute, word, write."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.analyses.assembly import assemble
from reportgen.analyses.study import Problems, open_study, run_analyses
from reportgen.errors import InputError, OutputError, Problem, refuse, suggest
from reportgen.report import Report
from reportgen.spec.analyses import RegressionOptions
from reportgen.spec.load import LoadedSpec, load_spec
from reportgen.version import __version__
from reportgen.wording.voice import Voice
from reportgen.writers.listings import plain_values
from reportgen.writers.publish import publish
from reportgen.writers.render import Typesetter, render_files

if TYPE_CHECKING:
    from pandas import DataFrame

SCHEMA_VERSION = 1
FORMATS = ("html", "pdf", "docx")

SpecSource = str | Path | Mapping[str, Any]
Progress = Callable[[str], None]


def build(
    spec: SpecSource,
    data: DataFrame | None = None,
    *,
    output: str | Path | None = None,
    to: str | Sequence[str] | None = None,
    templates: str | Path | None = None,
    progress: Progress | None = None,
    typesetter: Typesetter | None = None,
) -> Report:
    """Writes the report that a spec file, or a dict with the same keys, describes.

    `data` replaces the spec's data file. `output` defaults to `output/` beside the spec, and `to` to all of
    html, pdf and docx; the results JSON is always written. Raises InputError or OutputError.
    `progress` and `typesetter` are for the command line.
    """
    formats, progress, loaded = _formats(to), progress or _quiet, _load(spec)
    report = compose(loaded, data, progress)
    export = loaded.spec.export
    with _placing_font_faults(loaded, report):
        rendered = render_files(
            report.document,
            report.style,
            report.results,
            stem=loaded.stem,
            formats=formats,
            figure_formats=export.figures,
            spreadsheet=export.tables,
            templates=Path(templates) if templates else None,
            progress=progress,
            typesetter=typesetter,
        )
    published = publish(
        Path(output) if output else loaded.folder / "output", rendered.files, inputs=_inputs(loaded)
    )
    if rendered.failures:
        written = "\n  其余文件已写出：" + "、".join(map(str, published.paths))
        written += "".join(
            f"\n  原有的 {old} 不是上次写出的内容，已改名为 {new.name}" for old, new in published.kept
        )
        *others, last = rendered.failures
        raise OutputError(*others, replace(last, hint=last.hint + written))
    return replace(report, paths=published.paths, kept=published.kept, stale=published.stale)


def compose(loaded: LoadedSpec, data: DataFrame | None = None, progress: Progress | None = None) -> Report:
    """The report, not yet written."""
    progress, problems = progress or _quiet, Problems(loaded)
    progress("正在读取数据")
    study = open_study(loaded, data, problems)
    with problems.under("wording"):
        voice = Voice(loaded.style, loaded.spec.alpha, study.scope, loaded.spec.wording)
    outcomes = run_analyses(study, problems, progress)
    problems.raise_any()
    progress("正在撰写报告")
    with problems.under("wording"):
        document = assemble(loaded.spec, outcomes, voice)
    problems.raise_any()
    table = study.scope.dataset.table
    results = {
        "schema_version": SCHEMA_VERSION,
        "software": {"reportgen": __version__},
        "data": {"file": table.file_name or None, "sha256": table.sha256, "rows": len(table.row_numbers)},
        "alpha": loaded.spec.alpha,
        "scales": [
            {"term": name, "cronbach_alpha": made.cronbach_alpha, "n": made.rows}
            for name, made in study.scope.preparations.items()
            if made.cronbach_alpha is not None
        ],
        "analyses": [outcome.record() for outcome in outcomes],
    }
    return Report(document, loaded.style, plain_values(results))


def check(spec: SpecSource) -> None:
    """Raises InputError with every problem that a build would meet."""
    loaded = _load(spec)
    report = compose(loaded)
    with _placing_font_faults(loaded, report):
        render_files(report.document, report.style, report.results, stem=loaded.stem, formats=["html"])


def input_files(spec: Path) -> tuple[Path, ...]:
    """The files that a build reads, as far as the spec can be understood."""
    try:
        return _inputs(load_spec(spec))
    except InputError:
        return (spec,)


@contextmanager
def _placing_font_faults(loaded: LoadedSpec, report: Report) -> Iterator[None]:
    """Writers quote a font or a character. What the spec and its style do not hold came with the data."""

    def placed(problem: Problem) -> Problem:
        if problem.place or not problem.quote:
            return problem
        if any(problem.quote in text for text, _ in loaded.tree.texts()):
            return replace(problem, place=loaded.place((), problem.quote))
        return replace(problem, place=report.results["data"]["file"] or "数据")

    try:
        yield
    except InputError as error:
        raise InputError(*map(placed, error.problems)) from None


def _load(spec: SpecSource) -> LoadedSpec:
    return load_spec(Path(spec) if isinstance(spec, str) else spec)


def _inputs(loaded: LoadedSpec) -> tuple[Path, ...]:
    predicted = (each.predict for each in loaded.spec.analyses if isinstance(each, RegressionOptions))
    names = [name for name in (loaded.spec.data.file, *predicted) if name and isinstance(name, str)]
    return (*loaded.files, *map(loaded.resolve, names))


def _formats(to: str | Sequence[str] | None) -> list[str]:
    names = FORMATS if to is None else to.replace("，", ",").split(",") if isinstance(to, str) else to
    formats = [name.strip().lower() for name in names if name.strip()]
    for name in formats:
        if name not in (*FORMATS, "json"):
            raise refuse(f"没有“{name}”这种输出格式。", suggest(name, FORMATS))
    return [name for name in FORMATS if name in formats]


def _quiet(_: str) -> None:
    pass
