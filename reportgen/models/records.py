"""The pieces that every kind's part of the results JSON is made of."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from reportgen.design.matrix import Design
from reportgen.design.sample import Sample, exclusion
from reportgen.evidence import Estimate, Test

Record = dict[str, Any]


def sample_record(sample: Sample) -> Record:
    weighting = sample.scope.weighting
    shared = sample.scope.report_filter
    exclusions = [exclusion(shared), *sample.exclusions] if shared else sample.exclusions
    return {
        "n": sample.size,
        "dropped": len(sample.dropped_rows),
        "dropped_rows": list(dict.fromkeys(sample.dropped_rows)),
        "singletons": len(sample.singletons),
        **({"units": sample.scope.panel.extent(sample.rows).units} if sample.scope.panel else {}),
        "weights": weighting and {"kind": weighting.kind, "term": weighting.name},
        "filters": [
            {"kept": step.kept, "failed": step.failed, "undecided": step.undecided} for step in exclusions
        ],
    }


def statistic_record(test: Test | None) -> Record:
    fields = ("statistic", "df1", "df2", "p_value")
    record = {name: getattr(test, name) if test else None for name in fields}
    return record | ({"p_bound": test.bound} if test and test.bound else {})


def estimate_record(estimate: Estimate | None) -> Record:
    """All null where the data determine no estimate."""
    keys = ("estimate", "std_error", "statistic", "p_value", "ci_low", "ci_high")
    return dict(zip(keys, astuple(estimate), strict=True)) if estimate else dict.fromkeys(keys)


def columns_record(design: Design, columns: Sequence[int]) -> Record:
    """A whole factor has no level; a dummy on its own has."""
    first = design.regressors[columns[0]]
    return {"term": first.term.name, "level": first.level if len(columns) == 1 else None}
