"""The processes that are timed, and their inputs."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from runners import Command, Rebuild
from simulate import Form, column_names, simulate

_HERE = Path(__file__).resolve().parent
_REPORTGEN = [sys.executable, "-m", "reportgen"]
_PROGRAMS = {
    "baseline": "基准脚本",
    "pspp": "PSPP",
    "calamine": "calamine 读入",
    "read": "reportgen 读入",
    "reportgen": "reportgen",
    "python": "reportgen.build（Python）",
    "init": "reportgen init",
    "watch": "reportgen watch",
}
_FORMS = {"grouped": "千位分隔符", "xlsx": "xlsx", "texts": "各不相同的文字（被拒绝）"}
_READERS = {
    "calamine": "import sys, python_calamine as c; "
    "c.load_workbook(sys.argv[1]).get_sheet_by_index(0, load_merged_cells=False).to_python()",
    "read": "import sys, pathlib, reportgen.data.read as r; r.read_table(pathlib.Path(sys.argv[1]))",
}
_FROM_PYTHON = "import sys, reportgen; reportgen.build('report.yaml', to=sys.argv[1], output='.')"
_VERSIONS = 8  # of the data under `watch`


@dataclass(frozen=True)
class Job:
    program: Literal["baseline", "pspp", "calamine", "read", "reportgen", "python", "init", "watch"]
    rows: int
    predictors: int
    to: str = "pdf"
    plan: str = ""  # a key of `plans`
    form: Form = "plain"
    is_earlier: bool = False  # run by another checkout's code

    def __str__(self) -> str:
        program = _PROGRAMS[self.program] + "（旧版）" * self.is_earlier
        size = f"{self.rows:,}×{self.predictors:,}"
        return "，".join(filter(None, (program, size, _FORMS.get(self.form), self.to.upper(), self.plan)))


def plans(names: list[str]) -> dict[str, dict[str, object]]:
    """Specs without their data, by what the tables call them."""
    linear = {"y": "y", "x": names}
    fives = [[names[(at + step * (1 + at // 20)) % len(names)] for step in range(5)] for at in range(50)]
    mediation = {"kind": "mediation", "y": "y", "x": names[0], "mediators": names[1:2], "control": names[2:]}
    return {
        "": linear,
        "逐步回归": linear | {"method": "stepwise"},
        "全部子集": {"analyses": [linear | {"kind": "subsets"}]},
        "只用6列": linear | {"x": names[:5]},
        "5个分析": {"analyses": [linear | {"x": five} for five in fives[:5]]},
        "50个分析": {"analyses": [linear | {"x": five} for five in fives]},
        "logistic": linear | {"y": "event", "family": "logistic"},
        "Cox": linear | {"y": "event", "time": "time", "family": "cox"},
        "中介": {"analyses": [mediation]},
        "面板": linear | {"absorb": ["firm", "year"], "cluster": "firm"},
    }


@contextmanager
def prepare(job: Job, folder: Path, earlier: Path | None = None) -> Iterator[Command | Rebuild]:
    """Writes the job's input into `folder`, where its documents will be report.pdf and the like."""
    data = _simulated(job, folder.parent, seed=0)
    names = column_names(job.predictors, "plain")[1:]
    spec = {"data": "data.csv" if job.program == "watch" else f"../{data.name}", **plans(names)[job.plan]}
    (folder / "report.yaml").write_text(json.dumps(spec))
    options = ["report.yaml", "--to", job.to, "-o", "."]
    environment = os.environ | {"PYTHONPATH": str(earlier)} if job.is_earlier else None
    if job.program == "baseline":
        yield Command([sys.executable, str(_HERE / "baseline.py"), str(data), "report.pdf"], folder)
    elif job.program == "pspp":
        (folder / "report.sps").write_text(_pspp_syntax(data, names))
        yield Command(["pspp", "report.sps", "-o", "report.pdf"], folder)
    elif job.program in _READERS:
        yield Command([sys.executable, "-c", _READERS[job.program], str(data)], folder)
    elif job.program == "python":
        yield Command([sys.executable, "-c", _FROM_PYTHON, job.to], folder)
    elif job.program == "init":
        yield Command([*_REPORTGEN, "init", str(data), "-o", "starter.yaml"], folder, environment)
    elif job.program == "reportgen":
        yield Command([*_REPORTGEN, "build", *options], folder, environment, 2 if job.form == "texts" else 0)
    else:
        versions = [_simulated(job, folder.parent, seed).read_bytes() for seed in range(_VERSIONS)]
        (folder / "data.csv").write_bytes(versions[0])
        streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([*_REPORTGEN, "watch", *options], cwd=folder, **streams) as process:
            try:
                rebuild = Rebuild(process, folder, versions)
                rebuild.wait()
                yield rebuild
            finally:
                process.terminate()


def _simulated(job: Job, folder: Path, seed: int) -> Path:
    path = folder / f"{job.form}-{job.rows}-{job.predictors}-{seed}.{'xlsx' if job.form == 'xlsx' else 'csv'}"
    if not path.exists():
        simulate(path, job.rows, job.predictors, seed, job.form)
    return path


def _pspp_syntax(data: Path, names: list[str]) -> str:
    formats = "\n  ".join(f"{name} F12.4" for name in ("y", *names))
    return (
        f"GET DATA /TYPE=TXT /FILE='../{data.name}' /DELIMITERS=',' /FIRSTCASE=2 /VARIABLES={formats}.\n"
        f"REGRESSION /VARIABLES={names[0]} TO {names[-1]} /DEPENDENT=y /STATISTICS=COEFF R ANOVA CI.\n"
    )
