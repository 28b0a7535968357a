"""`reportgen open`, run as users run it, and a browser on its page."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

COMMAND = (sys.executable, "-m", "reportgen")
CHROMIUM = shutil.which("chromium")


@dataclass
class Served:
    process: subprocess.Popen
    address: str
    folder: Path

    @property
    def port(self):
        return urlsplit(self.address).port

    @property
    def token(self):
        return parse_qs(urlsplit(self.address).query)["token"][0]


@contextmanager
def served(target, *options, command=COMMAND, env=None):
    words = [*command, "open", str(target), "--no-browser", *options]
    with subprocess.Popen(
        words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=env
    ) as process:
        try:
            yield Served(
                process, process.stdout.readline().strip(), target if target.is_dir() else target.parent
            )
        finally:
            process.terminate()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        yield browser


def new_page(browser, **options):
    return browser.new_page(viewport={"width": 1280, "height": 720}, locale="zh-CN", **options)
