"""The five steps: read the spec, load the data, compute, word, write."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.analyses.common_sample import run_on_common_sample
from reportgen.analyses.opening import open_study
from reportgen.analyses.problems import Problems
from reportgen.analyses.run import run_analyses
from reportgen.data.file_names import as_stored
from reportgen.document.text import plain
from reportgen.errors import InputError, OutputError, Problem, refuse, suggest
from reportgen.models.scales import preparation_records
from reportgen.models.study import Study, shown_report_parts
from reportgen.report import Report
from reportgen.sections.findings.table_column import with_decimals_for_key
from reportgen.sections.manuscript.outline import assemble
from reportgen.sections.review.sheet import review_sheet
from reportgen.sections.review.subjects import model_plans
from reportgen.sections.titles import entitle
from reportgen.spec.analyses import BaselineOptions, RegressionOptions
from reportgen.spec.load import LoadedSpec, load_spec
from reportgen.spec.other_data import with_data_file
from reportgen.version import __version__
from reportgen.wording.narrator import Narrator
from reportgen.wording.subjects import counts_people
from reportgen.writers.exports.listings import plain_values
from reportgen.writers.publish import publish
from reportgen.writers.render import Rendered, check_printable, render_files

if TYPE_CHECKING:
    from pandas import DataFrame

SCHEMA_VERSION = 1
DEFAULT_FORMATS = ("html", "pdf", "docx")
FORMATS = (*DEFAULT_FORMATS, "tex")

SpecSource = str | Path | Mapping[str, Any]
Progress = Callable[[str], None]


def build(
    spec: SpecSource,
    data: DataFrame | str | Path | None = None,
    *,
    output: str | Path | None = None,
    to: str | Sequence[str] | None = None,
    templates: str | Path | None = None,
    progress: Progress | None = None,
) -> Report:
    """Writes the report that a spec file, or a dict with the same keys, describes.

    `data`, a frame or a path, replaces the spec's data file. `output` defaults to `output/` beside the spec,
    and `to` to html, pdf and docx; the results JSON and the review sheet are always written. Raises
    InputError or OutputError. `progress` is called with the name of each stage.
    """
    formats, progress = _formats(to), progress or _quiet
    loaded, frame = _load(spec, data)
    report = compose(loaded, frame, progress)
    rendered = render(loaded, report, formats, Path(templates) if templates else None, progress)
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


def render(
    loaded: LoadedSpec, report: Report, formats: Sequence[str], templates: Path | None, progress: Progress
) -> Rendered:
    """The files of a build, not yet put in place."""
    export = loaded.spec.export
    with placing_font_faults(loaded, report):
        rendered = render_files(
            report.document,
            report.style,
            report.results,
            review=report.review,
            stem=loaded.stem,
            formats=formats,
            figure_formats=export.figures,
            spreadsheet=export.tables,
            templates=templates,
            label_prefix=_label_prefix(loaded, report) if "tex" in formats else "",
            progress=progress,
        )
    if report.replication is None:
        return rendered
    from reportgen.writers.syntax.scripts import render_scripts

    progress("正在写出复核脚本")
    return replace(
        rendered, files=rendered.files | render_scripts(report.replication, loaded.stem, export.syntax)
    )


def make(spec: SpecSource, data: DataFrame | str | Path | None = None) -> Report:
    """The report that `build` would write, to show and to take tables from. It writes no file."""
    return compose(*_load(spec, data))


def compose(loaded: LoadedSpec, data: DataFrame | None = None, progress: Progress | None = None) -> Report:
    """The report, not yet written."""
    progress, problems = progress or _quiet, Problems(loaded)
    progress("正在读取数据")
    study = open_study(loaded, data, problems)
    with problems.under("wording"):
        narrator = _narrator(loaded, study)
    run = run_on_common_sample if loaded.spec.sample == "common" else run_analyses
    outcomes = run(study, problems, progress)
    problems.raise_any()
    progress("正在撰写报告")
    with problems.under("analyses"):
        narrator = with_decimals_for_key(narrator, [*study.main_models.values()][:1])
        analyses = entitle(narrator, [(outcome.options, outcome.word(narrator)) for outcome in outcomes])
        manuscript = assemble(narrator, loaded.spec, analyses)
        review = review_sheet(narrator, loaded, analyses, manuscript)
    problems.raise_any()
    replication = None
    if loaded.spec.export.syntax:
        from reportgen.replication.kinds import replicate

        with problems.under("export"):
            computed = [outcome.computed.result for outcome in outcomes]
            headings = [plain(analysis.title) for analysis in analyses]
            replication = replicate(manuscript.document.title, study, headings, computed)
        problems.raise_any()
    results = {
        "schema_version": SCHEMA_VERSION,
        "software": {"reportgen": __version__},
        "data": _data_record(study),
        "alpha": loaded.spec.alpha,
        **preparation_records(study.scope),
        "analyses": [outcome.record() for outcome in outcomes],
        "warnings": [warning.record() for warning in review.warnings],
    }
    return Report(
        manuscript.document,
        loaded.style,
        plain_values(results),
        review.document,
        review.warnings,
        replication,
    )


def _data_record(study: Study) -> dict[str, Any]:
    dataset = study.scope.dataset
    table = dataset.table
    return {
        "file": table.file_name or None,
        "sha256": table.sha256,
        "rows": len(table.row_numbers),
        "set_aside": [record for aside in table.set_aside for record in aside.records()],
        "made_missing": list(map(asdict, dataset.made_missing())),
    }


def _narrator(loaded: LoadedSpec, study: Study) -> Narrator:
    spec = loaded.spec
    subjects = (spec.subjects.name, spec.subjects.counter) if spec.subjects else ()
    narrator = Narrator(loaded.style, spec.alpha, study.scope, spec.wording, *subjects)
    may_not_be_people = spec.panel or any(
        plan.cluster or getattr(plan, "exposure", "") for plan in model_plans(spec)
    )
    is_named = subjects or "word.subjects" in spec.wording
    if may_not_be_people and not is_named and counts_people(plain(narrator.say("word.counter"))):
        # Several rows may be one person's, and a row with an exposure may be many people's.
        observations = plain(narrator.say("word.observations"))
        narrator = Narrator(loaded.style, spec.alpha, study.scope, spec.wording, observations)
    narrator.groupings = frozenset(
        study.scope.term(options.by).expression
        for options in spec.analyses
        if isinstance(options, BaselineOptions) and options.by
    )
    narrator.shown = shown_report_parts(loaded.style, spec)
    return narrator


def check(spec: SpecSource, data: DataFrame | str | Path | None = None) -> Report:
    """Raises InputError with every problem that a build would meet, and writes nothing."""
    loaded, frame = _load(spec, data)
    report = compose(loaded, frame)
    with placing_font_faults(loaded, report):
        check_printable(report.document, report.style)
    return report


def input_files(spec: Path, data: Path | None = None) -> tuple[Path, ...]:
    """The files that a build reads, as far as the spec can be understood."""
    try:
        return _inputs(_load(spec, data)[0])
    except InputError:
        return (spec,)


@contextmanager
def placing_font_faults(loaded: LoadedSpec, report: Report) -> Iterator[None]:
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


def _label_prefix(loaded: LoadedSpec, report: Report) -> str:
    from reportgen.writers.latex.labels import default_prefix

    # A frame has no name, so its results tell it from another.
    data = report.results["data"]["file"] or repr(report.results["analyses"])
    plan = loaded.spec.model_dump_json(include={"title", "filter", "analyses"}, exclude_defaults=True)
    return loaded.spec.export.label_prefix or default_prefix(loaded.stem, data, plan)


def _load(spec: SpecSource, data: DataFrame | str | Path | None) -> tuple[LoadedSpec, DataFrame | None]:
    loaded = load_spec(Path(spec) if isinstance(spec, str) else spec)
    return (with_data_file(loaded, Path(data)), None) if isinstance(data, str | Path) else (loaded, data)


def _inputs(loaded: LoadedSpec) -> tuple[Path, ...]:
    predicted = (
        options.predict for options in loaded.spec.analyses if isinstance(options, RegressionOptions)
    )
    names = [name for name in (loaded.spec.data.file, *predicted) if name and isinstance(name, str)]
    return (*loaded.files, *(as_stored(loaded.resolve(name)) for name in names))


def _formats(to: str | Sequence[str] | None) -> list[str]:
    names = DEFAULT_FORMATS if to is None else to.replace("，", ",").split(",") if isinstance(to, str) else to
    formats = [name.strip().lower() for name in names if name.strip()]
    for name in formats:
        if name not in (*FORMATS, "json"):
            raise refuse(f"没有“{name}”这种输出格式。", suggest(name, FORMATS))
    return [name for name in FORMATS if name in formats]


def _quiet(_: str) -> None:
    pass
