"""What the terminal shows when work ends. Paths go to stdout, so that a script can read them."""

import sys
from typing import TYPE_CHECKING, Any

from reportgen.errors import InputError, as_problems, name_rows, trace_if_debugging

if TYPE_CHECKING:
    from reportgen.report import Report

_MOST_CODES = 12


def report_reading(report: "Report") -> None:
    """A line for the rows that are not cases, and one for the cells that were read as missing."""
    from reportgen.data.table import REASON_NAMES, Reason

    data = report.results["data"]
    groups: dict[tuple[Reason, bool], list[int]] = {}
    for aside in data["set_aside"]:
        is_column = "column" in aside
        groups.setdefault((aside["reason"], is_column), []).append(aside["column" if is_column else "row"])
    if groups:
        parts = [
            f"{name_rows(numbers, '列' if is_column else '行')}（{REASON_NAMES[reason]}）"
            for (reason, is_column), numbers in groups.items()
        ]
        print(f"读入{data['rows']}条记录；未作为记录：{'，'.join(parts)}。", file=sys.stderr)
    if missing := _pooled(data["made_missing"]):
        parts = [
            f"{cells['column']}的“{cells['value']}”{cells['count']}处" for cells in missing[:_MOST_CODES]
        ]
        rest = sum(cells["count"] for cells in missing[_MOST_CODES:])
        parts += [f"另有{rest}处，详见审阅单"] if rest else []
        print(f"按缺失处理：{'，'.join(parts)}。", file=sys.stderr)


def _pooled(missing: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A questionnaire has the same gap in many columns."""
    by_value: dict[str, list[dict[str, Any]]] = {}
    for cells in missing:
        by_value.setdefault(cells["value"], []).append(cells)
    pooled = [
        {"column": f"{len(alike)}列中", "value": value, "count": sum(cells["count"] for cells in alike)}
        for value, alike in by_value.items()
        if len(alike) > _MOST_CODES
    ]
    return pooled + [cells for cells in missing if len(by_value[cells["value"]]) <= _MOST_CODES]


def report_written(report: "Report") -> None:
    for path, new_path in report.kept:
        print(f"{path} 被修改过，或不是本程序写的，已另存为 {new_path}。", file=sys.stderr)
    if report.stale:
        print(
            f"以下文件是早先生成的，这次没有更新：{'、'.join(path.name for path in report.stale)}",
            file=sys.stderr,
        )
    print(*report.paths, sep="\n", flush=True)


def report_warnings(report: "Report", *, strict: bool) -> int:
    """One line each. Returns the exit status."""
    for warning in report.warnings:
        print(warning, file=sys.stderr)
    if all(warning.accepted for warning in report.warnings):
        return 0
    sheet = next((path for path in report.paths if path.name.endswith(".review.html")), None)
    if sheet:
        print(f"处理办法见审阅单 {sheet}", file=sys.stderr)
    return 3 if strict else 0


def report_failure(error: Exception) -> int:
    """Tells the user, and returns the exit status."""
    trace_if_debugging(error)
    print(_describe(error), file=sys.stderr, flush=True)
    return 2 if isinstance(error, InputError) else 1


def _describe(error: Exception) -> str:
    problems = as_problems(error)
    listed = "\n".join(map(str, problems))
    return f"发现{len(problems)}个问题：\n{listed}" if len(problems) > 1 else listed
