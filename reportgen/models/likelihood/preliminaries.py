"""The cases of a model whose response is a status or a category, described as its field would."""

from dataclasses import dataclass

from reportgen.models.baseline import Baseline, baseline_record
from reportgen.models.records import Record
from reportgen.models.survival import Survival
from reportgen.models.survival import record as survival_record


@dataclass(frozen=True, eq=False)
class Preliminaries:
    baseline: Baseline
    survival: Survival | None = None
    ranks_outcome: bool = False  # between the levels of some factor

    @property
    def counts_outcomes(self) -> bool:
        return self.survival is not None or self.baseline.by is not None

    def record(self) -> Record:
        followed = {"survival": survival_record(self.survival)} if self.survival else {}
        return {"baseline": baseline_record(self.baseline), **followed}
