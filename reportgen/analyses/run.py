"""Every analysis of a study, in order."""

from collections.abc import Callable
from dataclasses import replace

from reportgen.analyses.problems import Problems
from reportgen.analyses.registry import Outcome, run_analysis
from reportgen.models.study import Study


def run_analyses(study: Study, problems: Problems, progress: Callable[[str], None]) -> list[Outcome]:
    outcomes = []
    study.main_models.clear()  # of an earlier pass
    study = replace(study, progress=progress)
    for position, options in enumerate(study.analyses.values()):
        progress(f"正在计算（{position + 1}/{len(study.analyses)}）")
        with problems.under("analyses", position):
            outcomes.append(run_analysis(options, study))
    return outcomes
