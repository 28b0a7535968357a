"""One model as results JSON."""

from collections.abc import Collection
from dataclasses import fields

from reportgen.models.appraisal import Appraisal
from reportgen.models.diagnosis import Diagnosis, Refit
from reportgen.models.findings.records import finding_records, spelling
from reportgen.models.linear.details import condition_table, worked_steps
from reportgen.models.linear.instruments import WEAK_F, FirstStage
from reportgen.models.magnitudes import find_magnitudes, find_marginal_effects
from reportgen.models.model import Change, Model
from reportgen.models.records import Record, columns_record, estimate_record, sample_record, statistic_record
from reportgen.models.splines import spline_records

MAX_LISTED_CASES = 60  # more go to a file of their own


def change_record(change: Change | None) -> Record | None:
    return {"r2": change.r2, **statistic_record(change.test)} if change else None


def model_record(appraisal: Appraisal, shown: Collection[str] = ()) -> Record:
    """Parts that are printed only on request are recorded only then."""
    model, summary, design = appraisal.model, appraisal.summary, appraisal.model.design
    overall = model.fit.overall_test
    own = summary.record(model)
    record = {
        "family": model.setup.family.name,
        "response": design.response.name,
        "sample": sample_record(design.sample),
        "model": {
            "intercept": design.intercept,
            "statistic": overall.statistic if overall else None,
            "p_value": overall.p_value if overall else None,
            "se": model.errors.kind,
            "clusters": model.setup.cluster_count,
            "cluster_counts": model.setup.cluster_counts,
            "df": model.fit.df,
            **own.pop("model"),
        },
        "coefficients": [
            {
                **columns_record(design, [key.column]),
                **({"equation": key.equation} if key.equation else {}),
                **estimate_record(estimate),
                **summary.coefficient_record(key),
            }
            for key, estimate in model.coefficients.items()
        ],
        "terms": [
            {"term": term.name, **summary.term_record(term), **statistic_record(test)}
            for term, test in appraisal.term_tests.items()
        ],
        **own,
        "centres": [
            {"term": spelling(call), "mean": mean, "divisor": divisor}
            for call, (mean, divisor) in design.centres.items()
        ],
        "splines": spline_records(model),
        "findings": list(finding_records(design, appraisal.findings)),
        "hypotheses": [verdict.record() for verdict in appraisal.verdicts],
        "checks": [],
        "influence": [],
        "predictions": [],
        "notices": [notice.record() for notice in appraisal.notices()],
    }
    if appraisal.treatment:
        record["treatment"] = appraisal.treatment.record()
    if marginal := find_marginal_effects(appraisal):
        record["marginal_effects"] = [own.record() for own in marginal]
    if magnitudes := find_magnitudes(appraisal):
        record["magnitudes"] = [magnitude.record() for magnitude in magnitudes]
    if effects := model.setup.effects:
        record["absorbed"] = [{"term": own.name, "levels": count} for own, count in effects.levels.items()]
    if instruments := model.setup.instruments:
        record["first_stage"] = [_first_stage(model, stage) for stage in instruments.stages]
    if appraisal.equations:
        record["equations"] = [
            {
                "equation": level,
                "terms": [
                    {"term": term.name, **statistic_record(test)}
                    for term, test in equation.term_tests.items()
                ],
                "findings": list(finding_records(design, equation.findings)),
                "splines": spline_records(equation.model),
            }
            for level, equation in zip(model.equations, appraisal.equations, strict=True)
        ]
    if appraisal.diagnosis:
        record |= _diagnosis(model, appraisal.diagnosis, "cases" in shown)
    if "worked" in shown and model.slopes:
        record["worked"] = worked_steps(model).record()
    return record


def _first_stage(model: Model, stage: FirstStage) -> Record:
    own = stage.model
    return {
        **columns_record(model.design, [stage.column]),
        **statistic_record(stage.test),
        "conditional_f": stage.conditional and stage.conditional.statistic,
        "partial_r2": stage.partial_r2,
        "weak_below": WEAK_F,
        "coefficients": [
            {**columns_record(own.design, [key.column]), **estimate_record(estimate)}
            for key, estimate in own.coefficients.items()
        ],
    }


def _diagnosis(model: Model, diagnosis: Diagnosis, with_cases: bool) -> Record:
    cases, numbers = diagnosis.cases, model.design.sample.row_numbers
    measures = {
        "row": numbers,
        "leverage": cases.leverage,
        "studentized": cases.deleted,
        "cooks_distance": cases.cooks_distance,
        "fitted": cases.fitted,
        "residual": cases.residuals,
    }
    flagged = zip(*(values[diagnosis.flagged].tolist() for values in measures.values()), strict=True)
    record = {
        "checks": [
            {"name": check.name, **statistic_record(check.test), "size": check.size, "verdict": check.verdict}
            for check in diagnosis.checks.values()
            if check.test
        ],
        "influence": [dict(zip(measures, values, strict=True)) for values in flagged],
        "collinearity": {
            **({} if model.law or model.is_transformed else _conditioning(model)),
            "variables": [{"term": spelling(name), "vif": vif} for name, vif in diagnosis.inflation.items()],
        },
        "diagnosis": {
            "verdicts": {
                aspect: {"name": check.name or None, "statistic": check.statistic, "verdict": check.verdict}
                for aspect, check in diagnosis.checks.items()
            },
            "outliers": numbers[diagnosis.outliers].tolist(),
            "influential": numbers[diagnosis.influential].tolist(),
            "refit": _refit(model, diagnosis.refit) if diagnosis.refit else None,
            "limits": diagnosis.limits,
        },
    }
    if with_cases and model.size <= MAX_LISTED_CASES:
        record["cases"] = {"row": numbers} | {
            field.name: getattr(cases, field.name) for field in fields(cases)
        }
    return record


def _conditioning(model: Model) -> Record:
    conditioning = condition_table(model)
    return {
        "eigenvalues": conditioning.eigenvalues.tolist(),
        "condition_indices": conditioning.indices.tolist(),
        "proportions": conditioning.proportions.tolist(),
    }


def _refit(model: Model, refit: Refit) -> Record:
    moved = refit.moved
    return {
        "shifts": [
            {
                "terms": [term.name for term in shift.claim.terms] if shift.claim else None,
                "kind": shift.kind,
                "before": statistic_record(shift.before),
                "after": statistic_record(shift.after),
            }
            for shift in refit.shifts
        ],
        "moved": moved
        and {**columns_record(model.design, [moved.column]), "before": moved.before, "after": moved.after},
    }
