"""The bundled examples. One is copied into the user's folder before it is opened."""

import os
import shutil
from pathlib import Path

from reportgen.errors import refuse
from reportgen.resources import EXAMPLES
from reportgen.spec.paths import is_within
from reportgen.web.folder import Folder, numbered

_SPEC = "report.yaml"
# The chapters of each field come before the exercises.
_FIRST = ("risk_factors", "prognosis", "questionnaire", "psychology", "economics", "medical")


def list_examples() -> list[dict[str, str]]:
    specs = sorted(EXAMPLES.glob(f"*/{_SPEC}"))
    specs.sort(key=lambda spec: (*_FIRST, spec.parent.name).index(spec.parent.name))
    return [{"name": spec.parent.name, **_headline(spec)} for spec in specs]


def _headline(spec: Path) -> dict[str, str]:
    """Each example begins with a comment that says what it shows."""
    first = spec.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")
    title, _, about = first.replace("，", "：", "：" not in first).partition("：")
    return {"title": title, "about": about}


def copy_example(name: str, folder: Folder) -> Path:
    if name not in (example["name"] for example in list_examples()):
        raise refuse(f"没有“{name}”这个示例。", "请刷新页面后再选。")
    for target in numbered(folder.path / f"示例-{name}"):
        if not os.path.lexists(target):
            target.mkdir()
            for file in (EXAMPLES / name).glob("[!.]*.*"):
                shutil.copyfile(file, target / file.name)  # without an installation's read-only modes
            break
        if is_within(target / _SPEC, folder.path) and (target / _SPEC).is_file():
            break
    return target / _SPEC
