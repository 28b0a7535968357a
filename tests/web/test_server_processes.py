"""The server's processes: what they make, and how they end. Each test starts several: CI only."""

import io
import os
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import psutil
import pytest

from tests.web.client import Client
from tests.web.serving import COMMAND, served

pytestmark = pytest.mark.skipif(os.environ.get("CI") != "true", reason="slow; set CI=true")

SPEC = "report.yaml"
# In place of a long model: a module that only the PDF needs, and that never finishes loading.
ENDLESS = "import pathlib, time\npathlib.Path(__file__).with_name('began').touch()\ntime.sleep(600)"


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree("examples/steam", tmp_path / "论文", ignore=shutil.ignore_patterns("output")))


@contextmanager
def served_with_weasyprint(folder, source):
    for name in ("library", "temporary"):
        (folder.parent / name).mkdir()
    (folder.parent / "library" / "weasyprint.py").write_text(source)
    paths = filter(None, (str(folder.parent / "library"), os.environ.get("PYTHONPATH")))
    changed = {"PYTHONPATH": os.pathsep.join(paths), "TMPDIR": str(folder.parent / "temporary")}
    with served(folder, env=os.environ | changed) as page:
        yield page, Client(page.address)


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_downloads_and_the_preview_are_the_bytes_of_a_build(folder):
    with served(folder) as page:
        client, files = Client(page.address), {}
        client.set(SPEC, ["export"], {"tables": True, "figures": ["png", "pdf"]})
        first = client.post("preview", spec=SPEC).json
        names = [variable["key"] for variable in client.post("survey", spec=SPEC).json["variables"]]
        client.set(SPEC, ["analyses", 1], {"kind": "describe", "variables": names, "show": ["histograms"]})
        client.set(SPEC, ["style"], {"base": "medical"})  # every figure is drawn again
        text = client.post("preview", spec=SPEC).json
        preview = client.post("figures", spec=SPEC).json
        for what in ("pdf", "docx", "html", "tex", "tables", "figures", "review"):
            reply = client.post("download", spec=SPEC, what=what)
            if (name := unquote(reply.headers["X-File-Name"])).endswith(".zip"):
                archive = ZipFile(io.BytesIO(reply.body))
                files |= {member: archive.read(member) for member in archive.namelist()}
            else:
                files[name] = reply.body
    assert not (folder / "output").exists()
    subprocess.run([*COMMAND, "build", folder / SPEC, "--to", "html,pdf,docx,tex"], check=True)
    built = (
        path for path in (folder / "output").rglob("[!.]*.*") if path.is_file() and path.suffix != ".json"
    )
    built = {path.relative_to(folder / "output").as_posix(): path.read_bytes() for path in built}
    assert [name for name in built if built[name] != files.get(name)] == []
    assert preview["report"].encode() == built["report.html"] != first["report"].encode()
    assert text["undrawn"] and not preview["undrawn"] and len(text["report"]) < len(preview["report"])


def test_without_pango_there_is_word_and_html_and_advice(folder):
    with served_with_weasyprint(folder, "raise OSError") as (_, client):
        [obstacle] = client.post("pdf").json["obstacles"]
        assert "launchers" in obstacle["hint"] and "--to" not in obstacle["hint"]
        assert "Pango" in client.post("download", spec=SPEC, what="pdf").complaints
        assert client.post("download", spec=SPEC, what="docx").body.startswith(b"PK")
        assert b"<table" in client.post("download", spec=SPEC, what="html").body
        assert "<table" in client.post("preview", spec=SPEC).json["report"]


def test_long_work_is_cancelled_and_a_lost_worker_is_replaced(folder):
    with served_with_weasyprint(folder, ENDLESS) as (page, client), ThreadPoolExecutor() as pool:
        asked = pool.submit(client.post, "download", spec=SPEC, what="pdf")
        wait_until((folder.parent / "library" / "began").exists)
        assert client.get("stages").json["files"] == "正在排版 PDF"
        client.post("cancel/files")
        assert asked.result().json == {"cancelled": True}
        workers = [
            each
            for each in psutil.Process(page.process.pid).children()
            if "spawn_main" in str(each.cmdline())
        ]
        for worker in workers:
            worker.kill()
        wait_until(lambda: all(map(has_ended, workers)))
        previews = list(pool.map(lambda _: client.post("preview", spec=SPEC).json, range(3)))
        assert all("report" in each or each == {"cancelled": True} for each in previews)
        assert any("report" in each for each in previews)
        assert client.post("download", spec=SPEC, what="docx").body.startswith(b"PK")


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_nothing_outlives_the_server_and_a_restart_loses_nothing(folder, ending):
    before = (folder / SPEC).read_bytes()
    with ThreadPoolExecutor() as pool, served_with_weasyprint(folder, ENDLESS) as (page, client):
        client.set(SPEC, ["title"], "改过的题目")
        pool.submit(client.post, "download", spec=SPEC, what="pdf")
        wait_until((folder.parent / "library" / "began").exists)
        family = psutil.Process(page.process.pid).children(recursive=True)
        page.process.send_signal(getattr(signal, ending))
        wait_until(lambda: page.process.poll() is not None and all(map(has_ended, family)))
    assert len(family) >= 3 and not os.listdir(folder.parent / "temporary")
    with served(folder) as page:
        again = Client(page.address)
        assert again.token != client.token
        assert again.get("spec", spec=SPEC).json["values"]["title"] == "改过的题目"
        again.change(SPEC, step="undo")
    assert (folder / SPEC).read_bytes() == before
