"""Makes docs/images/page.png from the real page. It needs Chromium; run it after a change to the page."""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.web.page.student import Student  # noqa: E402
from tests.web.serving import chromium, new_page, served  # noqa: E402


def screenshot(folder: Path) -> bytes:
    example = ROOT / "examples" / "risk_factors"
    shutil.copy(example / "ercp.csv", folder)
    spec = Path(shutil.copy(example / "report.yaml", folder / "术后胰腺炎.yaml"))
    with served(folder) as server, chromium() as browser:
        student = Student(new_page(browser, device_scale_factor=1.5, reduced_motion="reduce"), server)
        student.open(spec)
        student.preview.wait_for()
        student.press("logistic 回归")
        student.page.locator("#form .tab").evaluate("form => form.scrollTo(0, 0)")
        finding = student.preview.locator("p", has_text="OR=").first
        finding.evaluate("paragraph => paragraph.scrollIntoView()")
        student.page.mouse.move(0, 0)
        return student.page.screenshot()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        picture = Image.open(io.BytesIO(screenshot(Path(folder)))).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(ROOT / "docs/images/page.png", optimize=True)


if __name__ == "__main__":
    main()
