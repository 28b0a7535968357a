import re
import runpy
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
def test_every_link_of_the_gallery_leads_to_a_file(spec, tmp_path):
    example = tmp_path / "examples" / "one"
    example.mkdir(parents=True)
    shutil.copy(spec.with_name("数据.csv"), example)
    (example / spec.name).write_bytes(spec.read_bytes() + b"title: R&D <1>\n")
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "gallery.py"))
    index = script["build_gallery"](example.parent, tmp_path / "gallery")
    page = index.read_text(encoding="utf-8")
    targets = [index.parent / unquote(link) for link in re.findall(r'(?:href|src)="([^#"]+)"', page)]
    assert {target.suffix for target in targets} == {
        ".html",
        ".pdf",
        ".docx",
        ".json",
        ".yaml",
        ".csv",
        ".png",
    }
    assert all(target.is_file() for target in targets)
    assert "R&amp;D &lt;1&gt;" in page and "<1>" not in page
