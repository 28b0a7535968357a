"""Builds every example into a static gallery: gallery/index.html. Needs Poppler's pdftoppm."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, StrictUndefined

import reportgen
from reportgen.errors import ReportgenError
from reportgen.spec.load import load_spec

ROOT = Path(__file__).resolve().parents[1]
FORMATS = {".pdf": "PDF", ".html": "网页", ".docx": "Word", ".json": "结果（JSON）"}
PAGE_WIDTH = 900  # pixels


@dataclass(frozen=True)
class Exhibit:
    """Paths are relative to the gallery."""

    name: str
    title: str
    spec_text: str
    links: dict[str, str]
    pages: list[str]


def build_gallery(examples: Path, gallery: Path) -> Path:
    specs = sorted(examples.glob("*/*.yaml"))
    if not specs:
        sys.exit(f"{examples} 中没有示例。")
    exhibits = [_exhibit(spec, gallery) for spec in specs]
    template = Path(__file__).with_name("gallery.html.jinja").read_text(encoding="utf-8")
    page = Environment(autoescape=True, undefined=StrictUndefined).from_string(template)
    index = gallery / "index.html"
    index.write_text(page.render(exhibits=exhibits, version=reportgen.__version__), encoding="utf-8")
    return index


def _exhibit(spec: Path, gallery: Path) -> Exhibit:
    name = f"{spec.parent.name}/{spec.stem}"
    print(name, flush=True)
    sources, output = gallery / spec.parent.name, gallery / name
    # The data and its credit go along, so that the linked spec builds.
    shutil.copytree(spec.parent, sources, ignore=shutil.ignore_patterns("output"), dirs_exist_ok=True)
    report = reportgen.build(spec, output=output)
    written = {path.suffix: path for path in report.paths if path.stem == spec.stem}
    data = load_spec(spec).spec.data.file
    links = {label: written[suffix] for suffix, label in FORMATS.items()}
    links["审阅单"] = output / f"{spec.stem}.review.html"
    links["配置文件"] = sources / spec.name
    for label, path in (("数据", sources / data), ("数据来源", sources / "CREDIT.md")):
        if path.is_file():
            links[label] = path
    return Exhibit(
        name,
        report.document.title,
        spec.read_text(encoding="utf-8"),
        {label: path.relative_to(gallery).as_posix() for label, path in links.items()},
        [path.relative_to(gallery).as_posix() for path in _pictures(written[".pdf"])],
    )


def _pictures(pdf: Path) -> list[Path]:
    for old in pdf.parent.glob("page-*.png"):
        old.unlink()
    size = ["-scale-to-x", str(PAGE_WIDTH), "-scale-to-y", "-1"]
    subprocess.run(["pdftoppm", "-png", *size, pdf, pdf.with_name("page")], check=True)
    return sorted(pdf.parent.glob("page-*.png"))


if __name__ == "__main__":
    try:
        print(build_gallery(ROOT / "examples", ROOT / "gallery"))
    except ReportgenError as error:
        sys.exit(str(error))
