"""The scripts that time one fit or one interface by themselves, each in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

_FITS = "| 拟合 | 用时/s | 对照 | 对照的用时/s | 比值 | 结果的最大差异 |\n|---|--:|---|--:|--:|--:|"
_GROWTH = "| 模型 | 行数 | CPU 时间/s | 内存峰值/MB |\n|---|--:|--:|--:|"

# By group: what is printed first, and the scripts.
SCRIPTS = {
    "fits": (_FITS, ("logistic_fit.py", "cox_fit.py")),
    "growth": (_GROWTH, ("likelihood_growth.py",)),
    "bootstrap": ("中介效应的自助法：\n", ("bootstrap.py",)),
    "absorb": ("吸收固定效应：\n", ("absorbed_fit.py",)),
}


def run_scripts(group: str, fixest_rscript: str) -> None:
    """One that fails, as for want of R, does not stop the rest."""
    heading, scripts = SCRIPTS[group]
    print(heading, flush=True)
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # as the command line has it
    for script in scripts:
        words = [sys.executable, Path(__file__).with_name(script), *[fixest_rscript] * (group == "absorb")]
        if subprocess.run(words, env=environment).returncode:
            print(f"{script} 未能完成。")
    print(flush=True)
