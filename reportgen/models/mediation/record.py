"""A mediation as results JSON."""

from reportgen.models.findings.records import condition_value, level_name
from reportgen.models.findings.values import Condition
from reportgen.models.mediation.analysis import Mediation
from reportgen.models.mediation.effects import PathEffect
from reportgen.models.mediation.equations import Path
from reportgen.models.model_record import model_record
from reportgen.models.records import Record, estimate_record, sample_record


def mediation_record(result: Mediation) -> Record:
    def effects(*kinds: str) -> list[Record]:
        return [_effect(result, effect) for effect in result.of_kind(*kinds)]

    verdicts = [
        verdict.record() for appraisal in result.appraisals.values() for verdict in appraisal.verdicts
    ]
    verdicts += [
        {
            "id": verdict.options.id,
            "through": [term.name for term in verdict.through],
            "outcome": verdict.outcome,
        }
        for verdict in result.verdicts
    ]
    order = [entry.id for entry in result.options.hypotheses]
    return {
        "sample": sample_record(result.direct.model.design.sample),
        "process_model": result.process_model,
        "bootstrap": {
            "resamples": result.options.resamples,
            "seed": result.options.seed,
            "redrawn": result.redrawn,
            "clusters": result.direct.model.setup.cluster_count,
        },
        "models": [
            model_record(appraisal, result.shown) | {"role": equation.role}
            for equation, appraisal in result.appraisals.items()
        ],
        "paths": [
            {
                "from": path.source.name,
                "to": path.target.name,
                "level": _level(path, effect.level),
                **estimate_record(effect.estimate),
            }
            for equation in result.appraisals
            if equation.role != "total"
            for path in equation.paths
            for effect in path.effects
        ],
        "effects": effects("total", "direct", "indirect", "indirect_total", "index"),
        "differences": effects("difference"),
        "averages": effects("average"),
        "hypotheses": sorted(verdicts, key=lambda verdict: order.index(verdict["id"])),
    }


def _level(path: Path, level: int | None) -> str | None:
    return None if level is None else level_name(path.model.design, path.atom, level)


def _effect(result: Mediation, effect: PathEffect) -> Record:
    def value(condition: Condition) -> str | float:
        return condition_value(next(iter(result.interactions)).model.design, condition)

    return {
        "effect": effect.kind,
        "through": [term.name for term in effect.through],
        "level": _level(result.direct, effect.level),
        "at": value(effect.at) if effect.at else None,
        "between": list(map(value, effect.between)) if effect.between else None,
        **estimate_record(effect.estimate),
        "std_estimate": effect.standardized,
        "share": effect.share,
    }
