"""Runs our scripts in R and PSPP, and reads back what they print."""

import csv
import os
import re
import shutil
import subprocess
from itertools import groupby

import pytest

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from reportgen.writers.syntax.scripts import render_scripts

needs_r = pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R")
needs_pspp = pytest.mark.skipif(not shutil.which("pspp"), reason="needs PSPP")
in_ci = pytest.mark.skipif(not os.environ.get("CI"), reason="set CI=true")

PSPP_CANNOT = "PSPP 不能运行"
_DUMP = """
source(Sys.getenv("SCRIPT"), encoding = "UTF-8")
out <- file(Sys.getenv("DUMP"), "w", encoding = "UTF-8")
for (result in results) {
  table <- result$table
  table <- if (is.null(dim(table))) t(table) else data.matrix(table)
  writeLines(paste0("@\\t", gsub("[\\t\\r\\n]", " ", result$title)), out)
  names <- if (is.null(rownames(table))) "" else gsub("[\\t\\r\\n]", " ", rownames(table))
  cells <- apply(table, 1, function(row) paste(sprintf("%.15g", row), collapse = "\\t"))
  writeLines(paste0("row ", names, "\\t", cells), out)
}
close(out)
"""


def export(folder, spec, frame=None, stem="report"):
    """Writes both scripts, and gives the results. `spec` is a path or a dict."""
    loaded = load_spec(spec)
    wanted = loaded.spec.export.model_copy(update={"syntax": ("spss", "r")})
    object.__setattr__(loaded, "spec", loaded.spec.model_copy(update={"export": wanted}))
    report = compose(loaded, frame)
    for name, content in render_scripts(report.replication, stem, wanted.syntax).items():
        (folder / name).write_bytes(content)
    return report.results


def _number(cell):
    try:
        return float(cell)
    except ValueError:
        return float("nan")


def run_r(folder, stem="report", **environment):
    """Each table that the script shows, as its title and its rows: a name and numbers."""
    dump = folder / "tables.txt"
    environment = {"LC_ALL": "C.UTF-8", "SCRIPT": str(folder / f"{stem}.R"), "DUMP": str(dump)} | environment
    (folder / "dump.R").write_text(_DUMP)
    done = subprocess.run(
        ["Rscript", "--vanilla", "dump.R"], cwd=folder, env=os.environ | environment, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    tables = []
    for line in dump.read_text(encoding="utf-8").split("\n")[:-1]:
        name, *cells = line.split("\t")
        if name == "@":
            tables.append((cells[0], []))
        else:
            tables[-1][1].append((name.removeprefix("row "), list(map(_number, cells))))
    return tables


def run_pspp(folder, stem="report"):
    """As `run_r`. Only a command that the comment above it excuses may fail."""
    script = (folder / f"{stem}.sps").read_text(encoding="utf-8-sig")
    # More decimals than a reader wants.
    script = re.sub(r"FORMAT=F1\d\.\d", "FORMAT=F30.12", script).replace("(F12.4)", "(F30.12)")
    (folder / "run.sps").write_text(script, encoding="utf-8-sig")
    done = subprocess.run(
        ["pspp", "--safer", "-O", "format=csv", "run.sps"],
        cwd=folder,
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
    )
    output = done.stdout.decode(errors="replace")
    assert done.returncode in (0, 1), done.stderr
    lines = script.split("\n")
    for message in re.finditer(r"(?m)^\"?(?:run\.sps:(\d+)\S* |\S+ )?error: .*", output):
        above = "\n".join(lines[: int(message[1] or 1)])
        excuse = re.search(r"((?:^\* .*\n)+)[A-Z].*(?:\n .*)*\Z", above, re.MULTILINE)
        assert excuse and PSPP_CANNOT.replace(" ", "") in re.sub(r"[\s*]", "", excuse[1]), message[0]
    tables = []
    for block in output.split("\n\n"):
        title, *rows = block.strip("\n").split("\n")
        if title.lstrip('"').startswith("Table: "):
            rows = list(csv.reader(rows))
        else:  # from MATRIX
            rows = [row.split() for row in rows]
        numbers = [[each for each in map(_number, row) if each == each] for row in rows]
        names = [" ".join(cell for cell in row if cell and _number(cell) != _number(cell)) for row in rows]
        tables.append((title, [(name, row) for name, row in zip(names, numbers, strict=True) if row]))
    return tables


def models_in(record):
    """Every record that has coefficients, and one for each first stage and each unadjusted model."""
    if isinstance(record, dict):
        if record.get("coefficients") and "model" in record:
            yield record
            yield from (
                record | {"coefficients": own["coefficients"]} for own in record.get("first_stage", [])
            )
            crude = (record.get("univariable") or {}).get("coefficients", [])
            for _, own in groupby(crude, lambda each: each["term"]):
                yield record | {"coefficients": list(own), "thresholds": []}
        for key, inner in record.items():
            if key != "step_models":
                yield from models_in(inner)
    elif isinstance(record, list):
        for inner in record:
            yield from models_in(inner)


def has_row(rows, *wanted, rel=1e-6):
    """Whether a row has these numbers side by side."""
    close = pytest.approx(wanted, rel=rel, abs=1e-11)
    return any(tuple(row[at : at + len(wanted)]) == close for _, row in rows for at in range(len(row)))


def all_rows(tables):
    return [row for _, rows in tables for row in rows]


def assert_refitted(model, tables, rel=1e-6, with_errors=True):
    """One table holds every estimate of the model, each beside its standard error."""
    is_two_way = len(model["model"].get("cluster_counts", ())) > 1

    def has_error(each):
        """The scripts say that they do not mend a two-way covariance for the constant's sake."""
        return with_errors and each["std_error"] and not (is_two_way and each["term"] == "(intercept)")

    ours = [
        (each["estimate"], each["std_error"]) if has_error(each) else (each["estimate"],)
        for each in model["coefficients"] + model.get("thresholds", [])
        if each["estimate"] is not None
    ]
    missed = min(
        ([pair for pair in ours if not has_row(rows, *pair, rel=rel)] for _, rows in tables), key=len
    )
    assert not missed, f"{model['response']}: {len(missed)} of {len(ours)} not found, such as {missed[0]}"


def assert_r_agrees(results, tables):
    models = list(models_in(results["analyses"]))
    for model in models:
        assert_refitted(model, tables, 1e-6 if model["family"] == "linear" else 1e-5)
    return len(models)


def assert_pspp_agrees(results, tables):
    """PSPP fits linear models, and logistic ones with classical errors."""
    count = 0
    for model in models_in(results["analyses"]):
        weights = model["sample"]["weights"] or {}
        if model["family"] == "linear":
            assert_refitted(model, tables)
        elif model["family"] == "logistic" and weights.get("kind") != "probability":
            assert_refitted(model, tables, 1e-5, with_errors=model["model"]["se"] == "classical")
        else:
            continue
        count += 1
    return count


def repeated(folder, spec, frame):
    """Checks every model in both programs. Gives our analyses' records, and the rows that each printed."""
    results = export(folder, spec, frame)
    in_r, in_pspp = run_r(folder), run_pspp(folder)
    assert_r_agrees(results, in_r)
    assert_pspp_agrees(results, in_pspp)
    return results["analyses"], all_rows(in_r), all_rows(in_pspp)
