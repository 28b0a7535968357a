"""A study's roles, and once they are filled, the edits that add its chapter to the spec."""

from contextlib import suppress
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import Any

from reportgen.data.columns.profile import ColumnProfile
from reportgen.errors import InputError
from reportgen.pipeline import Progress
from reportgen.proposals.casting import Casting
from reportgen.proposals.chapters import STUDIES
from reportgen.proposals.distribution import derived_profile
from reportgen.spec.styles import DEFAULT_STYLE
from reportgen.web.editing.stored import StoredSpec
from reportgen.web.jobs.opening import open_data
from reportgen.web.wire import problem_records, sent


def warm_up() -> None:
    import_module("reportgen.web.jobs.survey")
    import_module("reportgen.data.readers.workbook")


def chapter(progress: Progress, spec: Path, name: str, chosen: dict[str, list[str]]) -> dict[str, Any]:
    progress("正在查看数据")
    opened, values, study = open_data(spec), StoredSpec(spec).values(), STUDIES[name]
    derived: list[ColumnProfile] = []
    for made in opened.scope.derivations:
        with suppress(InputError):  # the variable's own card says why
            derived.append(derived_profile(opened.scope, made))
    cast = Casting(opened.scope, [*opened.draft.candidates(opened.columns), *derived], values, chosen)
    analyses = study.chapter(cast)
    settings: dict[tuple[str | int, ...], object] = {**cast.settings}  # type: ignore[dict-item]
    if "style" not in values and not values["analyses"] and study.style != DEFAULT_STYLE:
        settings["style",] = study.style
    if opened.table.sheet:  # else the analyses might make us choose another
        settings["data", "sheet"] = opened.table.sheet
    settings |= {("analyses", at): analysis for at, analysis in enumerate(analyses, len(values["analyses"]))}
    edits = [{"path": path, "value": sent(value)} for path, value in settings.items()]
    questions = opened.draft.questions[:1]
    return {
        "roles": list(map(asdict, cast.roles)),
        "findings": cast.findings,
        "notes": cast.notes,
        "outline": analyses,
        "problems": problem_records(questions),
        "edits": edits if analyses and not questions else None,
    }
