"""How soon the page's preview follows a change, and its memory: page.py [REBUILDS]. The data is simulated."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.web.client import Client
from tests.web.serving import served

ROWS = 1000
CHANGES = 5
_PAUSE_SECONDS = 0.3  # between two changes, as a quick user would leave
_X = "[x1, x2, x3, x4, sex, stage]"

# As the page proposes them.
CHAPTERS = {
    "得分": f"""
analyses:
  - {{kind: describe, variables: [y, x1, x2, x3, x4, sex, stage]}}
  - {{kind: univariable, y: y, x: {_X}}}
  - {{y: y, x: {_X}}}""",
    "是否发生": f"""
style: medical
analyses:
  - {{kind: baseline, by: event, variables: {_X}}}
  - {{y: event, x: {_X}, family: logistic, show: [univariable]}}""",
    "生存": f"""
style: medical
analyses:
  - {{kind: baseline, variables: {_X}}}
  - {{kind: survival, y: event, time: months, by: [sex, stage]}}
  - {{y: event, time: months, x: {_X}, family: cox, show: [univariable]}}""",
    "问卷": """
style: psychology
derive: {A: {mean: A1..A5}, B: {mean: B1..B5}, C: {mean: C1..C5}}
analyses:
  - {kind: scales}
  - {kind: correlation, variables: [A, B, C]}
  - {kind: mediation, y: C, x: A, mediators: [B], control: [x1, sex]}""",
    "面板": """
style: economics
panel: {id: firm, time: year}
analyses:
  - {kind: describe, variables: [y, x1, x2, x3, x4]}
  - {kind: columns, y: y, focus: [x1], absorb: [firm, year], cluster: firm,
     models: [{x: [x1]}, {x: [x1, x2, x3, x4]}]}""",
}

# A new filter changes every number and every figure, so it is the worst case.
KINDS_OF_CHANGE = {
    "改变量名称": lambda turn: (["variables", "x1", "label"], f"指标{turn}"),
    "改筛选条件": lambda turn: (["filter"], f"firm != {turn % 100 + 1}"),
}


def main() -> None:
    rebuilds = int(sys.argv[1]) if sys.argv[1:] else 80
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_chapters(folder)
        with served(folder) as page:
            client, server = Client(page.address), psutil.Process(page.process.pid)
            _print_delays(client, server)
            _print_memory(client, server, rebuilds)


def write_chapters(folder: Path) -> None:
    random = np.random.default_rng(0)
    x = random.normal(size=(ROWS, 4))
    score = x @ [0.6, 0.3, 0, 0]
    data = pd.DataFrame(x, columns=["x1", "x2", "x3", "x4"]).assign(
        y=50 + 5 * (score + random.normal(size=ROWS)),
        sex=random.choice(["男", "女"], ROWS),
        stage=random.choice(["早期", "中期", "晚期"], ROWS),
        event=(score > random.logistic(size=ROWS)).astype(int),
        months=np.ceil(random.exponential(30 * np.exp(-score))),
        firm=np.arange(ROWS) // 10 + 1,
        year=np.arange(ROWS) % 10 + 2010,
    )
    trait = score
    for scale in "ABC":
        trait = 0.5 * trait + random.normal(size=ROWS)
        for item in range(1, 6):
            data[f"{scale}{item}"] = np.clip(np.rint(3 + trait + random.normal(size=ROWS)), 1, 5).astype(int)
    data.round(3).to_csv(folder / "data.csv", index=False)
    for name, chapter in CHAPTERS.items():
        (folder / f"{name}.yaml").write_text(f"data: data.csv{chapter}\n", encoding="utf-8")


def _print_delays(client: Client, server: psutil.Process) -> None:
    print("| 章节 | 改动 | 文字和表格/s | 连同图形/s | CPU 时间/s |\n|---|---|--:|--:|--:|")
    for name in CHAPTERS:
        _rebuild(client, name, ["title"], "初稿")
        for kind, change in KINDS_OF_CHANGE.items():
            delays, before = [], _cpu_seconds(server)
            for turn in range(CHANGES):
                delays.append(_rebuild(client, name, *change(turn)))
                time.sleep(_PAUSE_SECONDS)
            seconds = *map(median, zip(*delays, strict=True)), (_cpu_seconds(server) - before) / CHANGES
            print(f"| {name} | {kind} | {' | '.join(f'{each:.2f}' for each in seconds)} |", flush=True)
    print()


def _print_memory(client: Client, server: psutil.Process, rebuilds: int) -> None:
    print("| 重新生成的次数 | 服务进程/MB | 各工作进程合计/MB |\n|--:|--:|--:|")
    names = list(CHAPTERS)
    for turn in range(1, rebuilds + 1):
        name = names[turn % len(names)]
        _rebuild(client, name, *KINDS_OF_CHANGE["改筛选条件"](CHANGES + turn))
        client.post("survey", spec=f"{name}.yaml")
        if turn in (len(names), rebuilds // 2, rebuilds):
            workers = sum(child.memory_info().rss for child in server.children(recursive=True))
            print(f"| {turn} | {server.memory_info().rss / 2**20:.0f} | {workers / 2**20:.0f} |", flush=True)


def _rebuild(client: Client, name: str, path: list[str], value: str) -> tuple[float, float]:
    """The seconds from a change to its text and tables, and to its figures."""
    began = time.perf_counter()
    client.set(f"{name}.yaml", path, value)
    preview = client.post("preview", spec=f"{name}.yaml")
    first = time.perf_counter() - began
    if preview.json["problems"]:
        sys.exit(preview.complaints)
    if preview.json["undrawn"]:
        client.post("figures", spec=f"{name}.yaml")
    return first, time.perf_counter() - began


def _cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in (server, *server.children(recursive=True)))


if __name__ == "__main__":
    main()
