"""Each kind's module has `compute` (numbers only), `record` (as JSON) and `present` (no statistics)."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from reportgen.analyses.contract import Presentation, Record, Study
from reportgen.spec.analyses import Analysis, RegressionOptions
from reportgen.wording.voice import Voice


@dataclass(frozen=True, eq=False)
class Outcome:
    options: Analysis
    module: ModuleType
    result: object

    def record(self) -> Record:
        options = self.options
        # A path is the user's machine's business; comments and titles are prose.
        given = options.model_dump(mode="json", exclude={"id", "kind", "title", "comment", "predict"})
        return {"id": options.id, "kind": options.kind, "options": given, **self.module.record(self.result)}

    def present(self, voice: Voice) -> Presentation:
        return self.module.present(self.result, voice)


def run_analysis(options: Analysis, study: Study) -> Outcome:
    """The module has the kind's name, and is loaded only if the spec uses it."""
    grouped = isinstance(options, RegressionOptions) and bool(options.by)
    module = import_module(f"reportgen.analyses.{'columns' if grouped else options.kind}")
    return Outcome(
        options, module, module.compute(module.from_regression(options) if grouped else options, study)
    )
