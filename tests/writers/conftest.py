import pytest

from reportgen.writers.render import render_files
from tests.writers.sample import full_document, make_style


@pytest.fixture(scope="session")
def files():
    """The full sample in every format."""
    options = {"formats": ["html", "pdf", "docx"], "spreadsheet": True}
    return render_files(full_document(), make_style(), {}, stem="s", **options).files


@pytest.fixture(autouse=True)
def quiet_weasyprint(caplog):
    """WeasyPrint only logs a missing glyph or a rule that it does not know."""
    yield
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert not [record.getMessage() for record in records if record.name == "weasyprint"]
