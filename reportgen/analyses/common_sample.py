"""`sample: common`: a row that any analysis must drop is dropped from all."""

from collections.abc import Callable

from reportgen.analyses.problems import Problems
from reportgen.analyses.registry import Outcome
from reportgen.analyses.run import run_analyses
from reportgen.design.sample import count_gaps
from reportgen.models.study import Study


def run_on_common_sample(study: Study, problems: Problems, progress: Callable[[str], None]) -> list[Outcome]:
    """Only running an analysis tells which variables it needs, so they run until no new gap turns up."""
    study.scope.has_common_sample = True
    while True:
        known = count_gaps(study.scope)
        attempt = Problems(problems.loaded)
        outcomes = run_analyses(study, attempt, progress)
        if count_gaps(study.scope) == known:
            problems.found |= attempt.found
            return outcomes
