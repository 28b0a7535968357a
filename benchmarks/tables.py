"""The results, as the Markdown tables of docs/measurements.md."""

from cases import Ratio
from jobs import Job
from measuring import Result
from shares import COLUMNS

_MEGABYTE = 1e6


def print_results(results: dict[Job, Result]) -> None:
    print("| 程序，行数×自变量数，格式 | 次数 | 用时/s | 最短～最长/s | CPU/s | 内存峰值/MB | 文件/MB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for job, result in results.items():
        times = [timing.seconds for timing in result.timings]
        cells = (
            job,
            len(times),
            f"{result.seconds:.2f}",
            f"{min(times):.2f}～{max(times):.2f}" if len(times) > 1 else "—",
            f"{result.cpu_seconds:.2f}",
            f"{result.peak_bytes / _MEGABYTE:.0f}" if result.peak_bytes else "—",
            f"{result.document_bytes / _MEGABYTE:.2f}" if result.document_bytes else "—",
        )
        print("|", " | ".join(map(str, cells)), "|")
    print()


def print_ratios(ratios: list[Ratio], results: dict[Job, Result]) -> None:
    print("| 比较 | 比值 |\n|---|--:|")
    for ratio in ratios:
        if ratio.against in results:
            ours, theirs = (getattr(results[job], ratio.measure) for job in (ratio.job, ratio.against))
            print(f"| {ratio.label} | {ours / theirs:.2f} |")
    print()


def print_watch_memory(held: list[int]) -> None:
    counts = sorted({1, *(max(len(held) * quarter // 4, 1) for quarter in range(1, 5))})
    print("| watch 重新生成三种格式的次数 |", *(f"{count} |" for count in counts))
    print("|---|" + "--:|" * len(counts))
    print("| 内存/MB |", *(f"{held[count - 1] / _MEGABYTE:.0f} |" for count in counts))
    print()


def print_shares(seconds: dict[Job, dict[str, float]]) -> None:
    print("| 行数×自变量数，格式 | CPU/s |", *(f"{column}/% |" for column in COLUMNS))
    print("|---|--:|" + "--:|" * len(COLUMNS))
    for job, spent in seconds.items():
        total = sum(spent.values())
        shares = (f"{100 * spent.get(column, 0) / total:.0f} |" for column in COLUMNS)
        print(f"| {str(job).removeprefix('reportgen，')} | {total:.1f} |", *shares)
    print()
