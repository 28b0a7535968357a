"""Someone at the page, who finds each control by the name that it shows."""

import os

import pytest
import yaml

longer = pytest.mark.skipif(os.environ.get("CI") != "true", reason="a longer run of the page; set CI=true")

PATIENCE = 60  # seconds; a loaded machine is slow to start the workers
_SETTLE = """async ([workers, patience]) => {
  const { state } = await import("/static/js/store.js");
  const { isSaving } = await import("/static/js/saving.js");
  const isWorking = () => workers.some((name) => state.working[name]);
  const isBusy = () => isSaving() || isWorking() || state.ui.get("study")?.isStale;
  for (let calm = 0, end = Date.now() + 1000 * patience; calm < 2; calm = isBusy() ? 0 : calm + 1) {
    if (Date.now() > end) throw new Error("the page is still busy");
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}"""
_UNFOLD = """async () => {
  const folded = () => document.querySelector("#form .fold > [aria-expanded=false]");
  while (folded()) await folded().click();
}"""


class Student:
    def __init__(self, page, server):
        self.page, self.server, self.folder = page, server, server.folder
        self.spec = None

    def open(self, file):
        """Chooses a file from outside the folder, or a spec within it."""
        if file.suffix == ".yaml":
            self.page.goto(f"{self.server.address}#spec={file.relative_to(self.folder)}")
        else:
            self.page.goto(self.server.address)
            with self.page.expect_file_chooser() as chooser:
                self.press("选择文件")
            chooser.value.set_files(file)
        self.arrive()

    def arrive(self):
        self.page.locator("#workspace").wait_for()
        self.spec = self.folder / self.page.evaluate(
            "new URLSearchParams(location.hash.slice(1)).get('spec')"
        )
        self.settle()

    def settle(self, *workers):
        """Waits for the forms. As a person would, it goes on while the preview is being made."""
        self.page.evaluate(_SETTLE, [["data", *workers], PATIENCE])

    def button(self, name, **options):
        return self.page.get_by_role("button", name=name, **options).first

    def press(self, name, **options):
        self.button(name, **options).click()
        self.settle()

    def go(self, tab):
        self.page.get_by_role("tab", name=tab).first.click()
        self.settle()

    def box(self, label):
        controls = self.page.locator("input, select, textarea")
        return self.page.get_by_label(label, exact=True).and_(controls).last

    def pick(self, label, *names):
        for name in names:
            self.box(label).fill(name)
            self.box(label).press("Enter")
            self.settle()
        self.box(label).press("Escape")

    def type(self, label, text):
        self.box(label).fill(text)
        self.box(label).blur()
        self.settle()

    def select(self, label, choice):
        self.box(label).select_option(label=choice)
        self.settle()

    def tick(self, name):
        self.page.get_by_role("radio", name=name).first.check()
        self.settle()

    def open_variable(self, name):
        self.go("变量")
        self.page.locator(".card-title", has_text=name).first.click()

    def begin(self, study):
        self.go("分析")
        self.press(study)

    def add(self, kind):
        self.go("分析")
        self.page.get_by_role("button", name="添加分析").or_(self.button("我自己选")).click()
        self.page.locator(f"#kind-{kind}").click()
        self.settle()

    def unfold(self):
        self.page.evaluate(_UNFOLD)

    @property
    def saved(self):
        self.settle()
        return yaml.safe_load(self.spec.read_text(encoding="utf-8"))

    @property
    def preview(self):
        """The body of the report, once nothing stands in its way."""
        self.settle("preview")
        assert self.page.locator("#obstacles").inner_text() == ""
        self.page.locator("#frames:not([aria-busy=true]) iframe:not([hidden])").wait_for()
        return self.page.locator("iframe:not([hidden])").content_frame.locator("body")

    @property
    def report(self):
        return self.preview.inner_text()

    def download(self, name):
        """The file's name and content."""
        self.press("下载", exact=True)
        with self.page.expect_download() as arriving:
            self.page.get_by_role("dialog").get_by_role("button", name=name).first.click()
        self.page.keyboard.press("Escape")
        return arriving.value.suggested_filename, arriving.value.path().read_bytes()
