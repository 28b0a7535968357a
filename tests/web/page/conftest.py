import pytest

from tests.web.page.student import PATIENCE, Student
from tests.web.serving import CHROMIUM, chromium, new_page, served


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with served(tmp_path_factory.mktemp("论文")) as server:
        yield server


@pytest.fixture
def student(browser, server):
    """No script of the page may fail, open a dialog, or ask another address for anything."""
    page, faults = new_page(browser, reduced_motion="reduce"), []
    page.set_default_timeout(PATIENCE * 1000)
    own = (f"http://127.0.0.1:{server.port}/", "blob:", "data:")
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("dialog", lambda dialog: (faults.append(dialog.type), dialog.accept()))
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield Student(page, server)
    page.context.close()
    assert not faults


@pytest.fixture
def small(server, request):
    """A spec of one regression on twelve simulated rows, in a folder of its own."""
    folder = server.folder / request.node.name
    folder.mkdir()
    rows = (f"{20 + 3 * row},{1 + row % 2},{50 + 2 * row + row * row % 7}" for row in range(12))
    (folder / "数据.csv").write_text("\n".join(["年龄,性别,体重", *rows]), encoding="utf-8")
    spec = folder / "报告.yaml"
    spec.write_text("data: 数据.csv  # 自己的注释\nanalyses:\n  - {y: 体重, x: [年龄]}\n", encoding="utf-8")
    return spec
