"""The report and its review sheet as pages, with what the forms show beside them."""

import pickle
from collections.abc import Callable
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

_drawn: dict[bytes, str] = {}  # the last report's figures: most changes leave most of them as they were


def warm_up() -> None:
    preview(lambda stage: None, EXAMPLES / "steam" / "report.yaml")
    import_module("scipy.stats")


def preview(progress: Progress, spec: Path) -> dict[str, Any]:
    try:
        loaded = load_spec(spec)
        report = compose(loaded, None, progress)
        progress("正在绘图")
        drawn: dict[bytes, str] = {}
        with placing_font_faults(loaded, report):
            page = render_html(report.document, report.style, svg=_drawing(report, drawn))
    except ReportgenError as error:
        return {"problems": problem_records(error.problems)}
    _drawn.clear()
    _drawn.update(drawn)
    captions = by_caption_name(report.document.sections)
    return {
        "problems": [],
        "report": page,
        "review": render_review(report.review, report.style),
        "warnings": [_warning(warning, loaded) for warning in report.warnings if not warning.accepted],
        "anchors": _anchors(report, loaded),
        "style": report.style.model_dump(exclude={"wording"}),
        "captions": {name: plain(blocks[0].caption) for name, blocks in captions.items()},
    }


def _drawing(report: Report, drawn: dict[bytes, str]) -> Callable[[Figure], str]:
    plots = Plots(report.style)

    def svg(figure: Figure) -> str:
        key = sha256(pickle.dumps((figure, report.style.model_dump_json()))).digest()
        drawn[key] = _drawn.get(key) or plots.svg(figure)
        return drawn[key]

    return svg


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
