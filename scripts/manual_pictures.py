"""Makes the pictures in docs/images from real pages. Run it after a change to how reports look."""

import re
import subprocess
import tempfile
from pathlib import Path

import yaml
from PIL import Image

import reportgen

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"


def pages(spec: Path | dict, dpi: int) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        pdf = reportgen.build(spec, output=folder, to="pdf").paths[0]
        subprocess.run(["pdftoppm", "-r", str(dpi), "-gray", "-png", pdf, f"{folder}/page"], check=True)
        return [Image.open(path).convert("L") for path in sorted(Path(folder).glob("page*.png"))]


def save(pictures: list[Image.Image], name: str) -> None:
    """Side by side, each in a thin frame."""
    width, height = pictures[0].size
    sheet = Image.new("L", ((width + 1) * len(pictures) + 1, height + 2), 170)
    for position, picture in enumerate(pictures):
        sheet.paste(picture, (1 + position * (width + 1), 1))
    sheet.quantize(16).save(IMAGES / f"{name}.png", optimize=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    save(pages(ROOT / "examples/prestige/report.yaml", 80)[2:4], "pages")
    shown = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/styles.md").read_text(encoding="utf-8"), re.S)[0]
    spec = yaml.safe_load(shown) | {"data": str(ROOT / "examples/prestige/prestige.csv")}
    for style in ("thesis", "medical", "psychology", "economics"):
        save(pages(spec | {"style": style}, 70)[:2], f"style-{style}")


if __name__ == "__main__":
    main()
