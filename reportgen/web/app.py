"""The page and the requests that its scripts make."""

import mimetypes
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Flask, Response, current_app, jsonify, render_template, request
from werkzeug.exceptions import HTTPException

from reportgen.data import limits
from reportgen.data.file_names import as_stored, legible
from reportgen.data.read import SUFFIXES
from reportgen.errors import InputError, ReportgenError, as_problems
from reportgen.proposals.chapters import STUDIES
from reportgen.resources import TEMPLATES
from reportgen.spec.form import form_schema
from reportgen.spec.paths import confined_to, resolve
from reportgen.web.editing.edits import Edit
from reportgen.web.editing.stored import ChangedOutside, StoredSpec, checked_bytes
from reportgen.web.examples import copy_example, list_examples
from reportgen.web.folder import SPEC_SUFFIXES, Folder, check_spec, create, is_spec, numbered
from reportgen.web.guard import guard
from reportgen.web.wire import problem_records, received
from reportgen.web.worker import Cancelled, Worker

routes = Blueprint("page", __name__)


@dataclass
class Session:
    """One run of `reportgen open`."""

    folder: Folder
    first: Path | None  # the file to begin with
    workers: Mapping[str, Worker]
    saving: Lock = field(default_factory=Lock)


def create_app(session: Session, token: str, port: int) -> Flask:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    pages = TEMPLATES / "web"
    app = Flask(__name__, template_folder=pages, static_folder=pages / "static", static_url_path="/static")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_env.policies["json.dumps_kwargs"] = {}
    app.extensions["session"] = session
    guard(app, token, port)
    app.register_blueprint(routes)
    app.register_error_handler(Exception, _failure)
    return app


def _failure(error: Exception) -> Any:
    if isinstance(error, HTTPException):
        return error
    if isinstance(error, Cancelled):
        return {"cancelled": True}
    status = 409 if isinstance(error, ChangedOutside) else 422 if isinstance(error, ReportgenError) else 500
    return {"problems": problem_records(as_problems(error))}, status


def _session() -> Session:
    return current_app.extensions["session"]


def _spec() -> Path:
    return _session().folder.file(request.args["spec"], SPEC_SUFFIXES)


@routes.get("/")
def page() -> str:
    session = _session()
    first = session.first and session.folder.name(session.first)
    studies = [{"name": name, "title": study.title, "about": study.about} for name, study in STUDIES.items()]
    setup = {"schema": form_schema(), "studies": studies, "first": first, "max_bytes": limits.FILE_BYTES}
    folder = legible(str(session.folder.path))
    suffixes = ",".join((*SUFFIXES, *SPEC_SUFFIXES))
    return render_template(
        "page.html", setup=setup, folder=folder, examples=list_examples(), suffixes=suffixes
    )


@routes.get("/api/files")
def files() -> Any:
    return _session().folder.listing()


@routes.post("/api/upload")
def upload() -> Any:
    session = _session()
    path, is_new = session.folder.receive(request.args["name"], request.stream, request.content_length or 0)
    try:
        _check_readable(path)
    except (ReportgenError, Cancelled):
        if is_new:
            path.unlink()
        raise
    return {"name": session.folder.name(path)}


def _check_readable(path: Path) -> None:
    if is_spec(path):
        check_spec(path)
    else:
        _session().workers["data"].run("survey.check_readable", path)


@routes.post("/api/start")
def start() -> Any:
    """The spec to open for an example, a spec or a data file."""
    folder, asked = _session().folder, request.get_json()
    if "example" in asked:
        return {"spec": folder.name(copy_example(asked["example"], folder))}
    path = folder.file(asked["name"])
    if not is_spec(path):
        if not asked.get("checked"):
            _check_readable(path)
        path = folder.spec_for(path, fresh=bool(asked.get("fresh")))
    return {"spec": folder.name(path)}


@routes.get("/api/spec")
def read_spec() -> Any:
    with _session().saving:
        return _state(StoredSpec(_spec()))


@routes.post("/api/spec")
def change_spec() -> Any:
    change = request.get_json()
    with _session().saving:
        stored = StoredSpec(_spec())
        stored.expect(change["revision"])
        if "edits" in change:
            edits = [
                Edit(tuple(each["path"]), received(each.get("value")), each.get("to"))
                for each in change["edits"]
            ]
            stored.edit(edits, change.get("typing", ""))
        elif "text" in change:
            stored.replace(change["text"], change.get("typing", ""))
        else:
            stored.step(back=change["step"] == "undo")
        return _state(stored)


@routes.post("/api/copy")
def save_copy() -> Any:
    """For text that was typed while the file changed outside: both are kept."""
    content = checked_bytes(request.get_json()["text"])
    path = next(path for path in numbered(_spec()) if create(path, content))
    return {"spec": _session().folder.name(path)}


def _state(stored: StoredSpec) -> dict[str, Any]:
    try:
        values, faults = stored.values(), []
    except InputError as error:
        values, faults = None, problem_records(error.problems)
    return {
        "text": stored.text,
        "revision": stored.revision,
        "values": values,
        "faults": faults,
        "can_undo": stored.can_undo,
        "can_redo": stored.can_redo,
        "inputs": _stamps(stored.path, values or {}),
    }


def _stamps(spec: Path, values: dict[str, Any]) -> list[str]:
    """They change when the data or the style file is saved."""
    folder, stamps = _session().folder, []
    for key, lone in (("data", "file"), ("style", "base")):
        with suppress(InputError, LookupError, TypeError, AttributeError, OSError), confined_to(folder.path):
            status = as_stored(resolve(spec.parent, values[key][lone])).stat()
            stamps.append(f"{status.st_mtime_ns} {status.st_size}")
    return stamps


@routes.post("/api/survey")
def survey() -> Any:
    return _session().workers["data"].run("survey.survey", _spec())


@routes.post("/api/rows")
def rows() -> Any:
    return _session().workers["data"].run("survey.rows", _spec(), request.args.get("start", 0, int))


@routes.post("/api/study")
def study() -> Any:
    asked = request.get_json()
    return _session().workers["data"].run("chapter.chapter", _spec(), asked["study"], asked["chosen"])


@routes.post("/api/preview")
def preview() -> Any:
    return _session().workers["preview"].run("preview.preview", _spec(), replacing=True)


@routes.post("/api/figures")
def figures() -> Any:
    """After a preview that says `undrawn`."""
    return _session().workers["preview"].run("preview.with_figures", _spec())


@routes.post("/api/pdf")
def pdf_obstacles() -> Any:
    return {"obstacles": problem_records(_session().workers["files"].run("downloads.pdf_obstacles"))}


@routes.post("/api/download")
def download() -> Response:
    name, content = _session().workers["files"].run("downloads.download", _spec(), request.args["what"])
    return Response(content, mimetype="application/octet-stream", headers={"X-File-Name": quote(name)})


@routes.get("/api/stages")
def stages() -> Response:
    return jsonify({name: worker.stage for name, worker in _session().workers.items()})


@routes.post("/api/cancel/<any(preview, data, files):worker>")
def cancel(worker: str) -> Any:
    _session().workers[worker].cancel()
    return {}
