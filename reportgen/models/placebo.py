"""The pooled estimate of an event study against those of treatments that were given at random."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.errors import refuse
from reportgen.models.model import Model
from reportgen.models.records import Record
from reportgen.spec.analyses import EventStudyOptions
from reportgen.stats.placebo import permutation_p, permuted_estimates

MAX_WORK = 2 * 10**9  # draws × rows


@dataclass(frozen=True, eq=False)
class Placebo:
    estimate: float
    draws: Floats
    seed: int
    mean: float
    sd: float
    extreme: int
    p_value: float

    def record(self) -> Record:
        figures = {key: value for key, value in vars(self).items() if key != "draws"}
        return {"count": len(self.draws), **figures, "estimates": self.draws.tolist()}


def check_size(draws: int, rows: int) -> None:
    if draws * rows > MAX_WORK:
        message = f"对{rows}行做{draws}次安慰剂检验，超过了上限（行数×次数至多{MAX_WORK // 10**8}亿）。"
        raise refuse(message, f"请把 placebo 减到{MAX_WORK // rows}以内。", quote="placebo")


def run_placebo(
    model: Model, starts: Floats, options: EventStudyOptions, progress: Callable[[str], None]
) -> Placebo:
    """The model's first slope is the treatment's."""
    design, effects, panel = model.design, model.setup.effects, model.design.scope.panel
    assert effects is not None and panel is not None and options.placebo
    rows, (treated, *controls) = design.sample.rows, model.slopes
    estimates = permuted_estimates(
        effects.sweep,
        design.matrix[:, controls],
        design.observed,
        design.weights,
        (panel.units[rows], panel.periods[rows], starts),
        options.seed,
    )
    found: list[float] = []
    while len(found) < options.placebo:  # it ends, since the actual assignment is among the estimable ones
        if not np.isnan(draw := next(estimates)):
            found.append(draw)
            if len(found) % 10 == 0:
                progress(f"正在做安慰剂检验（{len(found)}/{options.placebo}）")
    draws, estimate = np.array(found), float(model.fit.parameters[treated])
    spread = float(draws.mean()), float(draws.std(ddof=1))
    return Placebo(estimate, draws, options.seed, *spread, *permutation_p(estimate, draws))
