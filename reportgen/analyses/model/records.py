"""A model as results JSON."""

from collections.abc import Sequence

from reportgen.analyses.contract import Record
from reportgen.analyses.model.diagnosis import Diagnosis
from reportgen.analyses.model.fitting import Change, Model
from reportgen.analyses.model.new_rows import Setting
from reportgen.analyses.model.prediction import Prediction, Solution
from reportgen.design.inverse import invert
from reportgen.design.matrix import Design
from reportgen.design.sample import Sample
from reportgen.stats.checks import FEWEST_ROWS
from reportgen.stats.collinearity import condition_indices, variance_inflation
from reportgen.stats.distributions import Test
from reportgen.stats.inference import Estimate, partial_correlations
from reportgen.stats.selection import Step, mallows_cp


def sample_record(sample: Sample) -> Record:
    return {"n": sample.size, "dropped_rows": list(sample.dropped_rows)}


def statistic_record(test: Test | None) -> Record:
    fields = ("statistic", "df1", "df2", "p_value")
    record = {name: getattr(test, name) if test else None for name in fields}
    return record | ({"p_bound": test.bound} if test and test.bound else {})


def estimate_record(estimate: Estimate) -> Record:
    return {
        "estimate": estimate.value,
        "std_error": estimate.std_error,
        "statistic": estimate.statistic,
        "p_value": estimate.p_value,
        "ci_low": estimate.low,
        "ci_high": estimate.high,
    }


def change_record(change: Change | None) -> Record | None:
    return {"r2": change.r2, **statistic_record(change.test)} if change else None


def group_record(design: Design, columns: Sequence[int]) -> Record:
    """A whole factor has no level; a dummy on its own has."""
    first = design.regressors[columns[0]]
    return {"term": first.term.name, "level": first.level if len(columns) == 1 else None}


def model_cp(model: Model) -> float | None:
    full = model.selection.full if model.selection else model.fit
    return mallows_cp(model.fit.ss_residual, len(model.fit.columns), full)


def model_record(model: Model, diagnosis: Diagnosis | None = None) -> Record:
    design, fit, overall = model.design, model.fit, model.inference.overall_test
    return {
        "response": design.response.name,
        "sample": sample_record(design.sample),
        "model": {
            "intercept": fit.intercept,
            "r": fit.r2**0.5,
            "r2": fit.r2,
            "adj_r2": fit.adjusted_r2,
            "sigma": fit.sigma,
            "mse": fit.mse,
            "cp": model_cp(model),
            "statistic": overall.statistic if overall else None,
            "df_model": fit.df_model,
            "df_residual": fit.df_residual,
            "p_value": overall.p_value if overall else None,
            "se": model.errors.kind,
            "clusters": model.inference.cluster_count,
            "response_mean": float(design.observed.mean()),
            "cv": coefficient_of_variation(model),
        },
        "anova": [
            {"source": "model", "df": fit.df_model, "ss": fit.ss_model},
            {"source": "residual", "df": fit.df_residual, "ss": fit.ss_residual},
        ],
        "coefficients": [_coefficient(model, column) for column in fit.columns],
        "terms": [
            {"term": term.name, "ss": each.sum_of_squares, "gvif": each.vif, **statistic_record(each.test)}
            for term, each in model.terms.items()
        ],
        "steps": [_step(design, step) for step in model.selection.steps] if model.selection else [],
        "excluded": [
            {
                **group_record(design, each.group),
                "beta_in": each.beta,
                "t": each.t,
                **statistic_record(each.test),
            }
            for each in model.excluded
        ],
        **_diagnosis(model, diagnosis),
        "predictions": [],
        "notices": _notices(model, diagnosis),
    }


def coefficient_of_variation(model: Model) -> float | None:
    """SAS's Coeff Var, in percent. It means nothing unless the response is positive."""
    observed = model.design.observed
    return 100 * model.fit.sigma / float(observed.mean()) if observed.min() >= 0 else None


def _coefficient(model: Model, column: int) -> Record:
    record = group_record(model.design, [column]) | estimate_record(model.inference.coefficients[column])
    if column not in model.fit.slopes:
        return record | dict.fromkeys(("std_estimate", "vif", "partial_r", "semipartial_r"))
    partial, semipartial = partial_correlations(model.fit, column)
    return record | {
        "std_estimate": float(model.betas[column]),
        "vif": variance_inflation(model.fit, [column]),
        "partial_r": partial,
        "semipartial_r": semipartial,
    }


def _step(design: Design, step: Step) -> Record:
    moved = group_record(design, step.group)
    return {"action": step.action, **moved, **statistic_record(step.test), "r2": step.fit.r2, "cp": step.cp}


def _diagnosis(model: Model, diagnosis: Diagnosis | None) -> Record:
    if diagnosis is None:
        return {"checks": [], "influence": []}
    rows, influence, conditioning = diagnosis.flagged, diagnosis.influence, condition_indices(model.fit)
    measures = {
        "row": model.design.sample.row_numbers,
        "leverage": model.fit.leverage,
        "studentized": influence.deleted,
        "cooks_distance": influence.cooks_distance,
    }
    flagged = zip(*(values[rows].tolist() for values in measures.values()), strict=True)
    return {
        "checks": [
            {
                "name": each.name,
                **statistic_record(each.test),
                "size": each.size,
                "verdict": diagnosis.verdicts[aspect],
            }
            for aspect, each in diagnosis.departures.items()
        ],
        "influence": [dict(zip(measures, values, strict=True)) for values in flagged],
        "collinearity": {
            "eigenvalues": conditioning.eigenvalues.tolist(),
            "condition_indices": conditioning.indices.tolist(),
            "proportions": conditioning.proportions.tolist(),
        },
    }


def _notices(model: Model, diagnosis: Diagnosis | None) -> list[Record]:
    failures = diagnosis.failures if diagnosis else []
    notices: list[tuple[str, Record]] = [
        ("dependent_column", group_record(model.design, [c])) for c in model.dependent
    ]
    if "sample_size" in failures or model.fit.size < FEWEST_ROWS:
        notices.append(("small_sample", {"n": model.fit.size}))
    flags = {
        "perfect_fit": model.fit.is_perfect,
        "no_predictors": not model.fit.slopes,
        "uncentred_r2": not model.fit.intercept,
        "linear_probability": model.is_two_valued,
        "selection": model.selection is not None,
    }
    notices += [(code, {}) for code, applies in flags.items() if applies]
    notices += [("check_failed", {"check": aspect}) for aspect in failures if aspect != "sample_size"]
    return [{"code": code, "values": values} for code, values in notices]


def _setting(design: Design, setting: Setting) -> Record:
    factors = {each: design.scope.factor(each) for each in setting}
    return {each.name: f.levels[int(setting[each])] if f else setting[each] for each, f in factors.items()}


def prediction_records(model: Model, predictions: Sequence[Prediction]) -> list[Record]:
    is_mean = invert(model.design, model.design.response.expression).is_linear
    return [
        {
            "at": _setting(model.design, each.setting),
            "estimate": each.estimate,
            "estimate_of": "mean" if is_mean else "median",
            "ci_low": each.confidence[0],
            "ci_high": each.confidence[1],
            "pi_low": each.individual[0],
            "pi_high": each.individual[1],
            "extrapolated": each.extrapolated,
        }
        for each in predictions
    ]


def solution_record(model: Model, solution: Solution) -> Record:
    return {
        "target": solution.target,
        "term": solution.unknown.name,
        "at": _setting(model.design, solution.setting),
        "roots": [
            {
                "estimate": root.value,
                "low": root.limits[0],
                "high": root.limits[1],
                "extrapolated": root.extrapolated,
            }
            for root in solution.roots
        ],
    }
