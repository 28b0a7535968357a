"""Compiling our LaTeX as a user would."""

import re
import shutil
import subprocess

HAS_XELATEX = bool(shutil.which("xelatex")) and not subprocess.call(
    ["kpsewhich", "ctexart.cls"], stdout=subprocess.DEVNULL
)
_FAULT = re.compile(
    r"^(?:!|Missing character|Overfull).*|.*(?:undefined references|multiply defined).*", re.M
)


def compile_cleanly(folder, name="main"):
    """The PDF, after a first pass for the references."""
    command = ["xelatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape"]
    for options in (["-no-pdf"], []):
        run = subprocess.run([*command, *options, name], cwd=folder, capture_output=True, timeout=300)
        assert run.returncode == 0, run.stdout.decode(errors="replace")[-2000:]
    assert _FAULT.findall((folder / f"{name}.log").read_text(encoding="utf-8", errors="replace")) == []
    return (folder / f"{name}.pdf").read_bytes()
