"""The key coefficient of each column of a robustness table, against that of the baseline regression."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.models.appraisal import Appraisal
from reportgen.models.findings.records import spelling
from reportgen.models.findings.values import Effect
from reportgen.models.records import Record
from reportgen.models.study import Study
from reportgen.spec.analyses import AnalysisOptions

CLOSE = 10  # percent
_ROBUSTNESS = re.compile("稳健|敏感性|robust", re.IGNORECASE)
_BASELINE = re.compile("基准|基线|主回归|baseline", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Variant:
    position: int
    key: Effect
    change: float | None  # in percent of the baseline's coefficient, where the two are on one scale

    @property
    def ratio(self) -> float | None:
        return None if self.change is None else 1 + self.change / 100


@dataclass(frozen=True, eq=False)
class Robustness:
    baseline: Appraisal
    key: Effect
    position: int | None  # of the baseline, if the table repeats it
    variants: tuple[Variant, ...]

    def record(self) -> Record:
        assert self.key.estimate is not None
        return {
            "term": spelling(self.key.variable),
            "estimate": self.key.estimate.value,
            "model": self.position,
            "changes": [
                {"model": own.position, "percent": own.change, "ratio": own.ratio} for own in self.variants
            ],
        }


def checks_robustness(options: AnalysisOptions) -> bool:
    return bool(_ROBUSTNESS.search(options.title))


def key_effect(appraisal: Appraisal, *, any_family: bool = False) -> Effect | None:
    """The one tested coefficient of the one term in focus."""
    in_focus = [finding for finding in appraisal.findings if not appraisal.is_control(finding.group)]
    if appraisal.treatment:  # the group's and the period's own terms only make the comparison
        in_focus = [finding for finding in in_focus if finding.associations]
    if appraisal.model.law and not any_family:  # its ratio is read, not its coefficient
        return None
    if not appraisal.focus or not appraisal.is_readable or len(in_focus) != 1:
        return None
    alone = in_focus[0].alone
    return alone.effects[0] if alone and alone.claim.test and len(alone.effects) == 1 else None


def compare_with_baseline(
    study: Study, options: AnalysisOptions, columns: Sequence[tuple[str, Appraisal]]
) -> Robustness | None:
    """`columns` have their titles. The baseline is one of them, or else an earlier analysis's main model."""
    keys = [key_effect(appraisal, any_family=study.style.is_stacked) for _, appraisal in columns]
    if not all(keys):
        return None
    named = [appraisal for title, appraisal in columns if _BASELINE.search(title)]
    earlier = [name for name in study.analyses if name in study.main_models and name != options.id]
    earlier.sort(key=lambda name: not _BASELINE.search(study.analyses[name].title))
    for baseline in (*named, *map(study.main_models.__getitem__, earlier)):
        key = key_effect(baseline, any_family=study.style.is_stacked)
        if key and any(own and own.variable == key.variable for own in keys):
            position = next((at for at, (_, own) in enumerate(columns) if _is_same(own, baseline)), None)
            variants = tuple(
                Variant(at, own, _change(appraisal, own, baseline, key))
                for at, ((_, appraisal), own) in enumerate(zip(columns, keys, strict=True))
                if own and at != position
            )
            return Robustness(baseline, key, position, variants) if variants else None
    return None


def main_model(study: Study, options: AnalysisOptions, check: Appraisal) -> Appraisal | None:
    """The first earlier model of the same family, response and focus."""

    def subject(appraisal: Appraisal) -> object:
        model = appraisal.model
        return model.setup.family.name, model.design.response, list(appraisal.focus)

    earlier = (model for name, model in study.main_models.items() if name != options.id)
    return next((model for model in earlier if subject(model) == subject(check)), None)


def _is_same(first: Appraisal, second: Appraisal) -> bool:
    def traits(appraisal: Appraisal) -> object:
        model, design = appraisal.model, appraisal.model.design
        rows = design.sample.rows.tobytes()
        return (
            model.setup.family.name,
            design.response,
            set(design.terms),
            model.errors,
            model.setup.strategy,
            design.scope.weighting,
            rows,
        )

    return traits(first) == traits(second)


def _change(appraisal: Appraisal, own: Effect, baseline: Appraisal, key: Effect) -> float | None:
    assert own.estimate is not None and key.estimate is not None
    is_one_scale = appraisal.model.design.response == baseline.model.design.response and (
        (own.variable, own.level, own.references) == (key.variable, key.level, key.references)
    )
    is_one_scale &= appraisal.model.setup.family.name == baseline.model.setup.family.name
    return 100 * (own.estimate.value / key.estimate.value - 1) if is_one_scale and key.sign else None


def compare_instrumented(study: Study, options: AnalysisOptions, appraisal: Appraisal) -> Robustness | None:
    """Two-stage estimates against an earlier baseline of the same response and variable."""
    compared = appraisal.model.setup.instruments and compare_with_baseline(study, options, [("", appraisal)])
    if not compared or compared.baseline.model.setup.instruments:
        return None
    return compared if compared.baseline.model.design.response == appraisal.model.design.response else None
