"""The table of fits beside their peers, to which several scripts add rows."""

FITS = "| 计算 | 用时/s | 对照 | 对照的用时/s | 比值 | 结果的最大差异 |\n|---|--:|---|--:|--:|--:|"


def print_fit(name: str, ours: float, peer: str, theirs: float, gap: float | None = None) -> None:
    difference = "—" if gap is None else f"{gap:.0e}"
    print(f"| {name} | {ours:.3g} | {peer} | {theirs:.3g} | {ours / theirs:.2f} | {difference} |", flush=True)


def print_unfinished(name: str, ours: float, peer: str, patience: float) -> None:
    print(f"| {name} | {ours:.3g} | {peer} | >{patience:g} | <{ours / patience:.2f} | — |", flush=True)
