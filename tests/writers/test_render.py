"""What holds across formats, processes and machines."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from reportgen.document.nodes import Section
from reportgen.writers.render import render_files
from tests.writers.readers import assert_same_content
from tests.writers.sample import full_document, make_style

PRELUDE = """
import hashlib, sys
from reportgen.writers.render import render_files
from sample import *
def render(**options):
    return render_files(short_document(coefficients(), figure("f")), make_style(), {}, stem="s", **options)
"""


def start(code, **environment):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parent), "PYTHONUTF8": "1"} | environment
    command = [sys.executable, "-c", PRELUDE + code]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8")


def output(process):
    text, _ = process.communicate(timeout=120)
    assert process.returncode == 0
    return text


def test_the_formats_hold_the_same_content():
    # Without the last table, which print cuts into parts.
    document = full_document()
    first, second, third = document.sections
    model, listings = second.children
    listings = Section(listings.title, listings.children[1:-1], listings.number)
    document = replace(document, sections=(first, replace(second, children=(model, listings)), third))
    files = render_files(document, make_style(), {}, stem="s", formats=["html", "pdf", "docx"]).files
    assert_same_content(files["s.html"], files["s.pdf"], files["s.docx"])


def test_the_bytes_depend_on_neither_process_time_zone_nor_system_fonts(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    code = """
kinds = ["pdf", "svg", "png", "tiff"]
files = render(formats=["html", "pdf", "docx"], figure_formats=kinds, spreadsheet=True).files
for name, data in files.items():
    print(name, hashlib.sha256(data).hexdigest())
"""
    bare = {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf"), "SOURCE_DATE_EPOCH": "1000000000"}
    processes = start(code, PYTHONHASHSEED="1", TZ="UTC"), start(code, PYTHONHASHSEED="2", TZ="CST-8", **bare)
    here, there = map(output, processes)
    assert len(here.splitlines()) == 9
    assert here == there


def test_without_pango_the_rest_is_made_quietly_and_without_heavy_imports():
    code = """
import cffi
def missing(*arguments):
    raise OSError("cannot load library")
cffi.FFI.dlopen = missing
rendered = render(formats=["html", "pdf"])
print(list(rendered.files), sorted({"matplotlib.pyplot", "docx", "pandas", "xlsxwriter"} & set(sys.modules)))
print(*rendered.failures)
"""
    made, message = output(start(code)).split("\n", 1)
    assert made == "['s.html', 's.json'] []"
    assert message.startswith("没有生成 PDF")
    assert all(word in message for word in ("apt install", "brew install", "MSYS2"))
