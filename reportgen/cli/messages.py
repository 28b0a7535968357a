"""What the terminal shows when work ends. Paths go to stdout, so that a script can read them."""

import os
import sys
from typing import TYPE_CHECKING

from reportgen.errors import InputError, ReportgenError

if TYPE_CHECKING:
    from reportgen.report import Report


def report_written(report: "Report") -> None:
    for path, new_path in report.kept:
        print(f"{path} 被修改过，或不是本程序写的，已另存为 {new_path}。", file=sys.stderr)
    if report.stale:
        print(
            f"以下文件是早先生成的，这次没有更新：{'、'.join(path.name for path in report.stale)}",
            file=sys.stderr,
        )
    print(*report.paths, sep="\n", flush=True)


def report_failure(error: Exception) -> int:
    """Tells the user, and returns the exit status."""
    if os.environ.get("REPORTGEN_DEBUG"):
        import traceback

        traceback.print_exception(error)
    print(_describe(error), file=sys.stderr, flush=True)
    return 2 if isinstance(error, InputError) else 1


def _describe(error: Exception) -> str:
    if isinstance(error, ReportgenError):
        count = len(error.problems)
        return f"发现{count}个问题：\n{error}" if count > 1 else str(error)
    if isinstance(error, MemoryError):
        return "内存不足。\n  建议：请关闭其他程序，或删去数据文件中用不到的行和列。"
    if isinstance(error, OSError):
        return f"读写文件失败：{error}\n  建议：请检查路径、权限和磁盘空间。"
    return (
        f"程序内部出错（{type(error).__name__}: {error}）。\n"
        "  建议：请设置环境变量 REPORTGEN_DEBUG=1 后再运行一次，把显示的内容反馈给维护者。"
    )
