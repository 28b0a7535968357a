"""Uses the page that is installed in the Python that runs this, in an empty folder."""

import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(CHECKOUT))  # for the tests' client; the server is another process, and does not see it
from tests.web.client import Client  # noqa: E402
from tests.web.serving import served  # noqa: E402


def check(client: Client) -> None:
    start = client.request("/").body.decode()
    assets = CHECKOUT / "templates" / "web"
    for file in (assets / "static").rglob("*.*"):
        assert client.request(f"/{file.relative_to(assets).as_posix()}").body == file.read_bytes(), file
    for example in sorted(spec.parent.name for spec in CHECKOUT.glob("examples/*/report.yaml")):
        assert f'data-example="{example}"' in start, example
        spec = client.post("start", {"example": example}).json["spec"]
        preview = client.post("preview", spec=spec)
        assert "report" in preview.json, f"{example}: {preview.complaints}"

    data = (CHECKOUT / "examples" / "cement" / "cement.csv").read_bytes()
    name = client.post("upload", data, name="水泥.csv").json["name"]
    spec = client.post("start", {"name": name}).json["spec"]
    *x, y = (variable["key"] for variable in client.post("survey", spec=spec).json["variables"])
    assert client.set(spec, ["analyses", 0], {"y": y, "x": x[:2]}).status == 200
    for what, signature in (("docx", b"PK"), ("pdf", b"%PDF"), ("tex", b"PK")):
        download = client.post("download", spec=spec, what=what)
        assert download.body.startswith(signature), download.complaints


if __name__ == "__main__":
    # -P keeps the working folder off the path, in case it is the checkout.
    command = (sys.executable, "-P", "-m", "reportgen")
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with scratch as folder, served(Path(folder), command=command) as page:
        check(Client(page.address))
    print("The page works.")
