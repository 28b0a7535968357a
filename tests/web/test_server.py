"""Our own server, on loopback: whom it answers, which files it reaches, and what it keeps."""

import os
import re
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import matplotlib
import psutil
import pytest

from reportgen.cli.process import run
from reportgen.data import limits
from tests.web.client import Client
from tests.web.serving import served

DATA = b"y,x\n1,2\n3,3\n2,5\n6,7\n7,8\n5,9\n"
PLAN = "y: y\nx: x\nhide: [scatter, fit_plot, residual_plots]\n"
SECRET = "外面的患者"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for name in ("opened", "opened-not", "temporary"):
        (home / name).mkdir()
    (home / "opened" / "d.csv").write_bytes(DATA)
    for name, text in (("d.csv", f"{SECRET},x\n1,2\n"), ("s.yaml", f"{SECRET}: 1\ndata: d.csv\n")):
        (home / "opened-not" / name).write_text(text, encoding="utf-8")
        (home / "opened" / f"link-{name}").symlink_to(home / "opened-not" / name)
    (home / "opened" / "door").symlink_to(home / "opened-not")
    (home / "opened" / "look.yaml").write_text("base: ../opened-not/s.yaml\n")
    environment = os.environ | {"TMPDIR": str(home / "temporary"), "HOME": str(home)}
    environment["MPLCONFIGDIR"] = matplotlib.get_cachedir()
    with served(home / "opened", env=environment) as page:
        yield page


@pytest.fixture
def client(page):
    return Client(page.address)


@pytest.fixture
def spec(page):
    def write(text, name="s.yaml"):
        (page.folder / name).write_text(text, encoding="utf-8")
        return name

    return write


def test_it_listens_on_loopback_alone(page):
    server = psutil.Process(page.process.pid)
    sockets = [each for process in (server, *server.children()) for each in process.net_connections()]
    assert [tuple(each.laddr) for each in sockets if each.status == "LISTEN"] == [("127.0.0.1", page.port)]


@pytest.mark.parametrize(
    "path", ["/", "/api/files", "/static/js/main.js", "/no/such", "/?token=", "/?token=%E7%94%B2"]
)
def test_nothing_is_given_without_the_token(client, page, path):
    for headers in ({}, {"Cookie": f"reportgen-{page.port}={page.token[:-1]}"}):
        reply = client.request(path, headers=headers)
        assert (reply.status, reply.headers["Set-Cookie"]) == (403, None)
        assert page.token.encode() not in reply.body and b"d.csv" not in reply.body


def test_the_address_gives_a_cookie_that_no_script_or_other_site_gets(client, page):
    reply = client.request(f"/?token={page.token}", headers={})
    assert reply.status == 200
    assert {"HttpOnly", "SameSite=Strict"} <= set(reply.headers["Set-Cookie"].split("; "))


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "other.example"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
    ids=str,
)
def test_the_cookie_is_not_enough_for_another_page(client, page, header):
    assert client.request("/api/files", headers=client.cookie | header).status == 403
    assert client.request("/api/upload?name=new.csv", DATA, client.cookie | header).status == 403
    assert not (page.folder / "new.csv").exists()


def test_no_asset_comes_from_the_network(client):
    policy = client.request("/").headers["Content-Security-Policy"]
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert "default-src 'none'" in policy and sources <= {"'none'", "'self'", "'unsafe-inline'", "data:"}
    for file in Path("templates/web").rglob("*.*"):
        assert not re.search(r"https?://(?!www\.w3\.org/)", file.read_text(encoding="utf-8")), file


BEYOND = [
    "../opened-not/{}",
    "..\\opened-not\\{}",
    "{home}/opened-not/{}",
    "link-{}",
    "door/{}",
    "door/../opened-not/{}",
]


@pytest.mark.parametrize("way", [*BEYOND, "~/opened-not/{}", "door/missing-{}"])
@pytest.mark.parametrize(
    ("lines", "name"),
    [
        ("data: '{}'\n", "d.csv"),
        ("data: d.csv\npredict: '{}'\n", "d.csv"),
        ("data: d.csv\nstyle: '{}'\n", "s.yaml"),
        ("data: d.csv\nstyle: {{base: '{}'}}\n", "s.yaml"),
    ],
    ids=["data", "predict", "style", "base"],
)
def test_a_spec_reaches_no_file_beyond_the_folder(client, page, spec, way, lines, name):
    text = lines.format(way.format(name, home=page.folder.parent)) + PLAN
    reply = client.post("preview", spec=spec(text))
    assert "不在打开的文件夹中" in reply.complaints and reply.json["problems"][0]["line"]
    assert SECRET not in str(reply.json)


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("data: d.csv\nstyle: look.yaml\n", "不在打开的文件夹中"),
        ("data: 'C:\\患者\\d.csv'\n", "不在打开的文件夹中" if os.name == "nt" else "找不到"),
        ("data: d.csv\ntemplates: door\n", "templates"),  # only the command line names these two
        ("data: d.csv\noutput: door\n", "output"),
        ("data: d.csv\nstyle: {body_font: door/d.csv}\n", "没有安装字体"),
    ],
)
def test_no_other_key_is_a_way_out(client, spec, lines, complaint):
    assert complaint in client.post("preview", spec=spec(lines + PLAN)).complaints


@pytest.mark.parametrize("way", [*BEYOND, "\0{}"])
def test_a_request_reaches_no_file_beyond_the_folder(client, page, spec, way):
    data, other = (way.format(name, home=page.folder.parent) for name in ("d.csv", "s.yaml"))
    for reply in (
        client.get("spec", spec=other),
        client.post("spec", {"revision": "", "text": ""}, spec=other),
        client.post("copy", {"text": ""}, spec=other),
        client.post("download", spec=other, what="html"),
        client.post("start", {"name": data}),
        client.post("start", {"example": other}),
        client.post("rows", spec=spec(f"data: '{data}'\n")),
    ):
        assert reply.status == 422 and SECRET not in str(reply.json)
    assert sorted(os.listdir(page.folder.parent / "opened-not")) == ["d.csv", "s.yaml"]


def test_only_what_may_be_opened_is_listed_or_served(client, spec):
    spec('{"data": "d.csv", "y": "y", "x": "x"}', "plan.json")
    spec('{"schema_version": 1, "data": {}}', "results.json")
    names = {file["name"] for files in client.get("files").json.values() for file in files}
    assert {"d.csv", "plan.json"} <= names
    assert not names & {"link-d.csv", "link-s.yaml", "door/d.csv", "look.yaml", "results.json"}
    assert client.get("spec", spec="d.csv").status == 422
    assert client.request("/static/../page.html").status == 404


def test_an_upload_takes_the_place_of_no_file(client, page):
    assert client.post("upload", DATA, name="d.csv").json == {"name": "d.csv"}
    contents = [DATA + b"8,%d\n" % number for number in range(4)]
    with ThreadPoolExecutor() as pool:
        names = list(pool.map(lambda content: client.post("upload", content, name="d.csv").json, contents))
    assert [(page.folder / each["name"]).read_bytes() for each in names] == contents
    assert (page.folder / "d.csv").read_bytes() == DATA
    assert client.post("upload", DATA, name="link-d.csv").json == {"name": "link-d-2.csv"}


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("../up.csv", "up.csv"),
        ("C:\\a\\win.csv", "win.csv"),
        ("NUL.csv", "_NUL.csv"),
        ("<b>a:b\n.csv", "_b_a_b_.csv"),
        ("随访（3月）， #2 'a' {b}：c.CSV", "随访（3月）， #2 'a' {b}：c.CSV"),
        ("长" * 200 + ".csv", "长" * 60 + ".csv"),
    ],
    ids=range(6),
)
def test_a_file_name_stays_text(client, given, kept):
    assert client.post("upload", DATA, name=given).json == {"name": kept}
    spec = client.post("start", {"name": kept}).json["spec"]
    assert client.post("survey", spec=spec).json["file"] == kept
    assert client.post("start", {"name": kept}).json["spec"] == spec


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.exe", DATA, "不能读取"),
        ("a.xlsx", b"PK\x03\x04 broken", "损坏"),
        ("a.csv", b"", "没有数据"),
        ("a.csv", b"a," * limits.COLUMNS + b"a\n", "上限"),
        ("a.yaml", b"#" * 300_000, "上限"),
        ("a.json", b'[{"y": 1}]', "不是配置文件"),
    ],
    ids=range(6),
)
def test_a_bad_upload_is_refused_and_leaves_nothing(client, page, name, content, complaint):
    before = set(page.folder.iterdir())
    assert complaint in client.post("upload", content, name=name).complaints
    assert set(page.folder.iterdir()) == before


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(client):
    headers = client.cookie | {"Content-Length": str(limits.FILE_BYTES + 1)}
    assert client.request("/api/upload?name=a.csv", b"", headers).status == 413


def test_an_edit_made_outside_is_kept_beside_what_was_typed(client, page, spec):
    seen = client.get("spec", spec=spec("data: d.csv\n", "both.yaml")).json["revision"]
    spec("data: d.csv  # 别处\n", "both.yaml")
    for change in ({"text": "y: y\n"}, {"edits": [{"path": ["title"], "value": "题"}]}, {"step": "undo"}):
        assert client.post("spec", {"revision": seen, **change}, spec="both.yaml").status == 409
    assert client.post("copy", {"text": "y: y\n"}, spec="both.yaml").json == {"spec": "both-2.yaml"}
    assert (page.folder / "both.yaml").read_text(encoding="utf-8") == "data: d.csv  # 别处\n"


def test_the_preview_follows_the_data_and_outlasts_a_bad_spec(client, page, spec):
    data = Path(shutil.copy(page.folder / "d.csv", page.folder / "live.csv"))
    name, stamp = spec(f"data: live.csv\ntitle: <i>题</i>\n{PLAN}"), data.stat()
    first = client.post("preview", spec=name).json["report"]
    assert "&lt;i&gt;" in first and "<i>题" not in first
    client.change(name, text="y: [")
    assert "括号" in client.post("preview", spec=name).complaints
    client.change(name, step="undo")
    assert client.post("preview", spec=name).json["report"] == first
    data.write_bytes(DATA.replace(b"7,8", b"9,8"))
    os.utime(data, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert client.post("preview", spec=name).json["report"] != first


def test_no_data_is_left_in_temporary_folders(client, page):
    """Waitress keeps a body of this size in a file."""
    content = b"y,x\n" + b"1,%s\n" % (b"a" * 9000) * 100
    assert client.post("upload", content, name="large.csv").status == 200
    assert not [path for path in (page.folder.parent / "temporary").rglob("*") if path.is_file()]


def test_the_command_line_starts_without_the_page():
    code = (
        "import sys, reportgen.cli.process, reportgen.cli.commands, reportgen.pipeline; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"flask", "werkzeug", "waitress", "ruamel.yaml", "reportgen.web"} & set(loaded.split())


def test_a_port_in_use_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        assert run(["open", str(tmp_path), "--port", str(ours.getsockname()[1])]) == 1
    assert "占用" in capsys.readouterr().err
