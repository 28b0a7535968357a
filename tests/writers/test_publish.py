import errno
import os
from pathlib import Path

import pytest

from reportgen.errors import InputError, OutputError
from reportgen.writers.publish import publish

OLD = {"r.html": b"old page", "r.docx": b"old word", "r.figures/图1.png": b"1", "r.figures/图2.png": b"2"}
NEW = {"r.html": b"new page", "r.docx": b"new word", "r.figures/图1.png": b"one", "r.xlsx": b"book"}


def held(folder, hidden=False):
    paths = (path for path in folder.rglob("*") if path.is_file() and (hidden or path.name[0] != "."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def folder(tmp_path):
    publish(tmp_path / "输出", OLD)
    return tmp_path / "输出"


def test_our_own_files_are_replaced_and_a_leftover_figure_goes(folder):
    published = publish(folder, NEW)
    assert held(folder) == NEW
    assert published.paths == tuple(folder / name for name in NEW)
    assert published.kept == published.stale == ()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_rebuild_keeps_permissions(folder):
    (folder / "r.docx").write_bytes(b"edited")
    modes = {"r.html": 0o600, "r.docx": 0o640, "r.figures/图1.png": 0o444}
    for name, mode in modes.items():
        (folder / name).chmod(mode)
    publish(folder, NEW)
    assert {name: (folder / name).stat().st_mode & 0o777 for name in modes} == modes
    assert (folder / "r.html").read_bytes() == NEW["r.html"]


def test_edited_and_foreign_files_are_kept_under_free_names(folder):
    mine = {
        "r.docx": b"edited",
        "r.保留1.docx": b"earlier",
        "r.xlsx": b"mine",
        "r.figures/图2.png": b"retouched",
    }
    for name, content in mine.items():
        (folder / name).write_bytes(content)
    published = publish(folder, NEW)
    assert held(folder) == mine | NEW | {"r.保留2.docx": b"edited", "r.保留1.xlsx": b"mine"}
    assert [(old.name, new.name) for old, new in published.kept] == [
        ("r.docx", "r.保留2.docx"),
        ("r.xlsx", "r.保留1.xlsx"),
    ]


@pytest.mark.parametrize("record", [b"", b"[1]", b"\xff", b"null"])
def test_a_damaged_record_destroys_nothing(folder, record):
    (folder / ".r.reportgen").write_bytes(record)
    publish(folder, NEW)
    assert set(OLD.values()) <= set(held(folder).values())


def test_formats_not_asked_for_stay_are_reported_and_remain_ours(folder):
    published = publish(folder, {"r.html": b"newer"})
    assert {path.name for path in published.stale} == {"r.docx", "图1.png", "图2.png"}
    assert held(folder) == OLD | {"r.html": b"newer"}
    assert publish(folder, NEW).kept == ()


def test_reports_share_a_folder(folder):
    assert publish(folder, {"other.html": b"other"}).stale == ()
    assert publish(folder, NEW).kept == ()
    assert held(folder) == NEW | {"other.html": b"other"}


def test_an_unchanged_file_is_not_touched(folder):
    before = (folder / "r.docx").stat()
    publish(folder, OLD | {"r.html": b"newer"})
    assert os.path.samestat(before, (folder / "r.docx").stat())


def test_an_input_is_never_overwritten(folder):
    (folder / "r.xlsx").write_bytes(b"the data")
    with pytest.raises(InputError, match="输入文件"):
        publish(folder, NEW, inputs=[folder / ".." / folder.name / "r.xlsx"])
    assert held(folder) == OLD | {"r.xlsx": b"the data"}


@pytest.mark.parametrize("step", range(10))
@pytest.mark.parametrize("interrupted", [False, True])
def test_a_locked_file_or_ctrl_c_at_any_step_leaves_the_earlier_set(folder, monkeypatch, step, interrupted):
    (folder / "r.docx").write_bytes(b"edited")
    before, replace, calls = held(folder, hidden=True), os.replace, iter(range(100))

    def failing(source, destination):
        now = next(calls) == step
        if now and not interrupted:
            raise PermissionError(errno.EACCES, "in use", str(source))
        replace(source, destination)
        if now:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises(KeyboardInterrupt if interrupted else OutputError):
        publish(folder, NEW)
    assert held(folder, hidden=True) == before


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "磁盘空间不足"), (errno.EROFS, "只读"), (errno.EACCES, "权限")]
)
def test_a_failed_write_gives_one_plain_message(folder, monkeypatch, code, cause):
    before, write = held(folder, hidden=True), Path.write_bytes

    def failing(path, content):
        write(path, content[:2])
        if content == b"book":
            raise OSError(code, os.strerror(code), str(path))

    monkeypatch.setattr(Path, "write_bytes", failing)
    with pytest.raises(OutputError, match=cause) as caught:
        publish(folder, NEW)
    assert [problem.place for problem in caught.value.problems] == [str(folder)]
    assert held(folder, hidden=True) == before


def test_a_folder_or_file_in_the_way(folder):
    (folder / "r.xlsx").mkdir()
    with pytest.raises(OutputError, match=r"r\.xlsx.*挡住"):
        publish(folder, NEW)
    with pytest.raises(OutputError, match="挡住"):
        publish(folder / "r.html", NEW)
    assert held(folder) == OLD
