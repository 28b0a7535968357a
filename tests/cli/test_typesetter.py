import os
import subprocess
import sys

from reportgen import build


def command(spec, *words, **environment):
    program = "import sys; from reportgen.cli import main; sys.exit(main())"
    line = [sys.executable, "-P", "-c", program, "build", spec.name, *words]
    return subprocess.run(
        line, cwd=spec.parent, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )


def test_the_second_process_makes_the_same_pdf_and_runs_nothing_from_the_folder(spec):
    (spec.parent / "weasyprint.py").write_text("open('ran', 'w')")
    assert command(spec, "--to", "pdf").returncode == 0
    here = build(spec, output=spec.parent / "here", to="pdf").paths[0]
    assert (spec.parent / "output" / here.name).read_bytes() == here.read_bytes()
    assert not (spec.parent / "ran").exists()


def test_without_pango_the_other_formats_are_written(spec):
    (library := spec.parent / "library").mkdir()
    (library / "weasyprint.py").write_text("print('banner')\nraise OSError")
    result = command(spec, PYTHONPATH=str(library))
    assert (result.returncode, result.stdout) == (1, "")
    assert "Pango" in result.stderr and "Traceback" not in result.stderr
    assert sorted(path.suffix for path in (spec.parent / "output").glob("报告.*")) == [
        ".docx",
        ".html",
        ".json",
    ]
