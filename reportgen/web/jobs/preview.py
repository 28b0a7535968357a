"""The report and its review sheet as pages, with what the forms show beside them."""

import math
import pickle
from contextlib import suppress
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from reportgen.document.names import stable_names
from reportgen.document.nodes import Figure
from reportgen.document.text import plain
from reportgen.errors import ReportgenError
from reportgen.fonts.metrics import load_fonts
from reportgen.pipeline import Progress, compose, placing_font_faults
from reportgen.plots.files import Plots
from reportgen.report import Report
from reportgen.resources import EXAMPLES
from reportgen.sections.manuscript.captions import by_caption_name
from reportgen.sections.review.warnings import ReportWarning
from reportgen.spec.load import LoadedSpec, load_spec
from reportgen.web.wire import problem_records
from reportgen.writers.html import render_html, render_review
from reportgen.writers.html.markup import Markup
from reportgen.writers.typesetting.blocks import targets

# Each takes some 40 ms. With more to draw, the text is sent first.
_PANELS_AT_ONCE = 4

_drawn: dict[bytes, str] = {}  # the last report's figures: most changes leave most of them as they were
_undrawn: dict[Path, tuple[LoadedSpec, Report]] = {}  # the last report, while its figures are awaited


def warm_up() -> None:
    with_figures(lambda stage: None, EXAMPLES / "steam" / "report.yaml")
    import_module("scipy.stats")


def preview(progress: Progress, spec: Path) -> dict[str, Any]:
    """If it says `undrawn`, some figures are empty frames, and `with_figures` gives the whole."""
    _undrawn.clear()
    return _preview(progress, spec, _PANELS_AT_ONCE)


def with_figures(progress: Progress, spec: Path) -> dict[str, Any]:
    return _preview(progress, spec, math.inf)


def _preview(progress: Progress, spec: Path, most_panels: float) -> dict[str, Any]:
    try:
        loaded, report = _undrawn.pop(spec) if spec in _undrawn else _composed(progress, spec)
        keys = _figure_keys(report)
        for key in _drawn.keys() - keys.values():
            del _drawn[key]
        is_put_off = sum(len(figure.panels) for figure in keys if keys[figure] not in _drawn) > most_panels
        plots = Plots(report.style)

        def svg(figure: Figure) -> str:
            if keys[figure] not in _drawn and not is_put_off:
                progress("正在绘图")
                _drawn[keys[figure]] = plots.svg(figure)
            return _drawn.get(keys[figure]) or plots.svg_frame(figure)

        with placing_font_faults(loaded, report):
            page = render_html(report.document, report.style, svg=svg)
    except ReportgenError as error:
        return {"problems": problem_records(error.problems)}
    if is_put_off:
        _undrawn[spec] = loaded, report
    captions = by_caption_name(report.document.sections)
    return {
        "problems": [],
        "report": page,
        "undrawn": is_put_off,
        "review": render_review(report.review, report.style),
        "warnings": [_warning(warning, loaded) for warning in report.warnings if not warning.accepted],
        "anchors": _anchors(report, loaded),
        "style": report.style.model_dump(exclude={"wording"}),
        "captions": {name: plain(blocks[0].caption) for name, blocks in captions.items()},
    }


def _composed(progress: Progress, spec: Path) -> tuple[LoadedSpec, Report]:
    loaded = load_spec(spec)
    return loaded, compose(loaded, None, progress)


def _figure_keys(report: Report) -> dict[Figure, bytes]:
    style = report.style.model_dump_json()
    return {figure: sha256(pickle.dumps((figure, style))).digest() for figure in report.document.figures}


def _anchors(report: Report, loaded: LoadedSpec) -> list[str | None]:
    """Where the page has each analysis's first table or figure."""
    names, markup = stable_names(report.document), Markup(load_fonts(report.style), targets(report.document))
    first = {name.rpartition(".")[0]: markup.anchor(key) for key, name in reversed(names.items())}
    return [first.get(options.id) for options in loaded.spec.analyses]


def _warning(warning: ReportWarning, loaded: LoadedSpec) -> dict[str, Any]:
    ids = [options.id for options in loaded.spec.analyses]
    remedies = []
    for line in warning.caution.lines:
        with suppress(yaml.YAMLError):
            remedies.append(yaml.load(line, yaml.BaseLoader))
    return {
        "name": warning.name,
        "analysis": ids.index(warning.analysis) if warning.analysis in ids else None,
        "problem": plain(warning.caution.problem),
        "remedy": plain(warning.caution.remedy),
        "settings": [remedy for remedy in remedies if isinstance(remedy, dict)],
    }
