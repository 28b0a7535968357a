"""Absorbed effects and instruments against explicit dummies and the textbook's matrices, on seeded panels."""

import numpy as np
import pandas as pd
import pytest

from reportgen.stats.absorption import Absorber
from reportgen.stats.groupings import connected_sets, renumbered, singletons
from tests.reports import analysis, by_term

EFFECTS = [["firm"], ["firm", "year"], ["year", "firm"], ["firm", "sector*year"], ["firm", "year", "shift"]]


def panel(seed):
    """Simulated, unbalanced and shuffled. With an odd seed, two sets of firms share no year."""
    rng = np.random.default_rng(seed)
    data = pd.MultiIndex.from_product([range(40), range(6)], names=["firm", "year"]).to_frame(index=False)
    data = data.sample(frac=rng.uniform(0.55, 0.8), random_state=seed).reset_index(drop=True)
    n, own = len(data), rng.normal(size=40)[data.firm]
    z1, z2, z3, c, shock = rng.normal(size=(5, n)) + own * 0.5
    x, v = z1 + 0.5 * z2 + 0.3 * c + shock + data.year / 3, z3 - z1 + rng.normal(size=n)
    return data.assign(
        year=data.year + 10 * (seed % 2) * (data.firm % 2), sector=data.firm % 4, shift=rng.integers(0, 4, n),
        z1=z1, z2=z2, z3=z3, c=c, x=x, v=v, w=rng.lognormal(size=n),
        half=np.where(data.firm < 17, "甲", "乙"),
        y=5 + x - c + own + shock + rng.normal(size=n) * (1 + abs(z1)),
    )  # fmt: skip


def groups(data, effect):
    return data.groupby(effect.split("*")).ngroup()


def without_singletons(data, effects):
    while (
        alone := np.any([~groups(data, effect).duplicated(keep=False) for effect in effects], axis=0)
    ).any():
        data = data[~alone]
    return data


def dummies(data, effects):
    """An orthonormal basis of them, with the constant."""
    blocks = [pd.get_dummies(groups(data, effect)).to_numpy(float) for effect in effects]
    left, lengths, _ = np.linalg.svd(np.column_stack([np.ones(len(data)), *blocks]), full_matrices=False)
    return left[:, lengths > 1e-9]


def textbook(data, response, regressors, instruments, effects, errors, weights):
    """Estimates, their covariance, the weighted residuals and the weighted instruments."""
    roots, basis = np.sqrt(weights / weights.mean())[:, None], dummies(data, effects)
    x, z = (np.column_stack([data[names], basis]) * roots for names in (regressors, instruments))
    y = data[response].to_numpy() * roots[:, 0]
    fitted = z @ np.linalg.lstsq(z, x)[0]
    bread = np.linalg.inv(fitted.T @ fitted)
    b = bread @ fitted.T @ y
    residuals, (n, k), count = y - x @ b, x.shape, len(regressors)
    scores = pd.DataFrame((fitted * residuals[:, None] @ bread)[:, :count], data.index)

    def products(cluster):
        sums = scores.groupby(groups(data, cluster)).sum().to_numpy()
        return sums.T @ sums

    if clusters := errors.get("cluster"):
        both = products("*".join(clusters))
        middle = both if len(clusters) == 1 else sum(map(products, clusters)) - both
        least = min(data[name].nunique() for name in clusters)
        nested = [
            e for e in effects if any(data[c].groupby(groups(data, e)).nunique().max() == 1 for c in clusters)
        ]
        k = count + dummies(data, [effect for effect in effects if effect not in nested]).shape[1]
        covariance = middle * least / (least - 1) * (n - 1) / (n - k)
    elif errors:
        covariance = scores.to_numpy().T @ scores.to_numpy() * n / (n - k)
    else:
        covariance = bread[:count, :count] * (residuals @ residuals) / (n - k)
    return b[:count], covariance, residuals, z


def wald(b, covariance, count):
    return b[:count] @ np.linalg.solve(covariance[:count, :count], b[:count]) / count


def case(seed, effects):
    pick = np.random.default_rng(seed).integers
    errors = [{}, {"se": "hc1"}, {"cluster": ["firm"]}, {"cluster": ["firm", "year"]}][pick(4)]
    weighting = {"weights": {"analytic": "w"}} if pick(2) else {}
    data = panel(seed)
    kept = without_singletons(data, effects)
    weights = kept.w.to_numpy() if weighting else np.ones(len(kept))
    return data, kept, errors, weights, {"y": "y", "absorb": effects, **errors, **weighting}


def assert_estimates(record, names, b, covariance):
    ours = by_term(record["coefficients"])
    assert [ours[name]["estimate"] for name in names] == pytest.approx(b, rel=1e-8)
    if np.linalg.eigvalsh(covariance)[0] > 0:
        assert [ours[name]["std_error"] for name in names] == pytest.approx(
            np.diag(covariance) ** 0.5, rel=1e-8
        )


@pytest.mark.parametrize("seed", range(15))
def test_absorbing_is_a_regression_on_dummies(seed):
    effects, names = EFFECTS[seed % 5], ["x", "c"]
    data, kept, errors, weights, plan = case(seed, effects)
    record = analysis(data, analyses=[plan | {"x": names}])
    b, covariance, residuals, _ = textbook(kept, "y", names, names, effects, errors, weights)
    assert_estimates(record, names, b, covariance)
    assert (record["sample"]["n"], record["sample"]["singletons"]) == (len(kept), len(data) - len(kept))
    constant = np.average(kept.y - kept[names] @ b, weights=weights)
    assert record["coefficients"][0]["estimate"] == pytest.approx(constant, rel=1e-8)
    for key, baseline in (("r2", []), ("r2_within", effects)):
        left = textbook(kept, "y", [], [], baseline, {}, weights)[2]
        assert record["model"][key] == pytest.approx(1 - residuals @ residuals / (left @ left), rel=1e-8)


@pytest.mark.parametrize("seed", range(30, 42))
def test_instrumenting_is_two_stage_least_squares_on_dummies(seed):
    effects = [[], *EFFECTS][seed % 6]
    endogenous, excluded = ["x", "v"][: 1 + (seed % 5 == 0)], ["z1", "z2", "z3"]
    names, instruments = [*endogenous, "c"], [*excluded, "c"]
    data, kept, errors, weights, plan = case(seed, effects)
    record = analysis(
        data, analyses=[plan | {"x": names, "instruments": dict.fromkeys(endogenous, excluded)}]
    )
    b, covariance, residuals, z = textbook(kept, "y", names, instruments, effects, errors, weights)
    assert_estimates(record, names, b, covariance)
    if len(errors.get("cluster", ())) > 1:
        return  # six years leave the covariances of the tests indefinite
    for name, stage in zip(endogenous, record["first_stage"], strict=True):
        *first, left, _ = textbook(kept, name, instruments, instruments, effects, errors, weights)
        assert stage["statistic"] == pytest.approx(wald(*first, 3), rel=1e-7)
        kept = kept.assign(**{f"{name}_left": left / np.sqrt(weights)})
        if rivals := [other for other in names if other != name and len(endogenous) > 1]:
            left = textbook(kept, name, rivals, instruments, effects, errors, weights)[2] / np.sqrt(weights)
            rest = textbook(
                kept.assign(left=left), "left", instruments, instruments, effects, errors, weights
            )
            assert stage["conditional_f"] == pytest.approx(wald(*rest[:2], 3) * 3 / 2, rel=1e-7)
    checks = {check["name"]: check["statistic"] for check in record["checks"]}
    widened = [*(f"{name}_left" for name in endogenous), *names]
    control = textbook(kept, "y", widened, widened, effects, errors, weights)
    assert checks["endogeneity"] == pytest.approx(wald(*control[:2], len(endogenous)), rel=1e-7)
    if not errors:
        share = residuals @ z @ np.linalg.lstsq(z, residuals)[0] / (residuals @ residuals)
        absorbed = z.shape[1] - len(instruments) - 1
        assert checks["overidentification"] == pytest.approx((len(kept) - absorbed) * share, rel=1e-7)
        return
    # Two-step GMM, on what the dummies leave of each variable.
    y, *swept = (
        textbook(kept, name, [], [], effects, {}, weights)[2] for name in ("y", *names, *instruments)
    )
    x, z = np.column_stack(swept[: len(names)]), np.column_stack(swept[len(names) :])
    scores = (
        pd.DataFrame(z * residuals[:, None])
        .groupby(kept.firm.to_numpy() if "cluster" in errors else np.arange(len(y)))
        .sum()
    )
    weight = np.linalg.inv(scores.T @ scores)
    moments = z.T @ (y - x @ np.linalg.solve(x.T @ z @ weight @ z.T @ x, x.T @ z @ weight @ z.T @ y))
    assert checks["overidentification"] == pytest.approx(moments @ weight @ moments, rel=1e-7)


@pytest.mark.parametrize("seed", range(60, 66))
def test_groups_are_compared_with_effects_of_their_own(seed):
    effects, instruments = [["firm"], ["firm", "year"]][seed % 2], ["z1", "z2"] if seed % 3 == 0 else ["x"]
    data, _, errors, _, plan = case(seed, effects)
    errors = {"cluster": ["firm"]} if "cluster" in errors else errors
    plan |= errors | {"x": "x", "by": "half"} | ({"instruments": {"x": instruments}} if seed % 3 == 0 else {})
    ((test,),) = analysis(data, analyses=[plan])["differences"]
    own = [f"{effect}*half" for effect in effects]
    kept = without_singletons(data, own)
    kept = kept.assign(**{f"{name}_乙": kept[name] * (kept.half == "乙") for name in ("x", "z1", "z2")})
    weights = kept.w.to_numpy() if "weights" in plan else np.ones(len(kept))
    both = [*instruments, *(f"{name}_乙" for name in instruments)]
    b, covariance, *_ = textbook(kept, "y", ["x_乙", "x"], both, own, errors, weights)
    assert test["statistic"] == pytest.approx(wald(b, covariance, 1), rel=1e-7)


def test_frequencies_are_repeated_rows():
    data = panel(2).assign(count=lambda frame: frame["shift"] + 1)
    plan = {
        "y": "y",
        "x": ["x", "c"],
        "absorb": ["firm", "year"],
        "cluster": "firm",
        "instruments": {"x": "z1"},
    }
    weighted = analysis(data, analyses=[plan | {"weights": {"frequency": "count"}}])
    kept = data.loc[data.index.repeat(data["count"])].reset_index(drop=True)
    kept = without_singletons(kept, plan["absorb"])
    exact = textbook(
        kept, "y", ["x", "c"], ["z1", "c"], plan["absorb"], {"cluster": ["firm"]}, np.ones(len(kept))
    )
    assert_estimates(weighted, ["x", "c"], *exact[:2])


@pytest.mark.parametrize("seed", range(12))
def test_sparse_effects_are_swept_out_exactly(seed):
    """Few movers, a long chain, and groups that are crossed at random."""
    rng, n = np.random.default_rng(seed), 600
    first = np.arange(n) // [3, 3, 12][seed % 3]
    second = [
        np.where(rng.random(n) < 0.1, rng.integers(0, 50, n), first // 4),
        (np.arange(n) + 1) // 3,
        rng.integers(0, 50, n),
    ][seed % 3]
    effects = [first, renumbered(second), rng.integers(0, 5, n)][: 2 + seed // 6]
    weights, values = rng.lognormal(0, 2 * (seed % 2), n), rng.normal(size=n) + 1e3 * np.sin(first)
    matrix = np.hstack([np.eye(own.max() + 1)[own] for own in effects])
    roots = np.sqrt(weights)
    exact = values - matrix @ np.linalg.lstsq(matrix * roots[:, None], values * roots, rcond=1e-11)[0]
    assert Absorber(effects, weights).sweep(values) == pytest.approx(exact, abs=1e-6)
    pair = matrix[:, : effects[0].max() + effects[1].max() + 2]
    assert connected_sets(*effects[:2]) == pair.shape[1] - np.linalg.matrix_rank(pair)
    frame = pd.DataFrame({"a": effects[0], "b": effects[1]})
    if seed % 3 != 1:
        assert (
            np.flatnonzero(~singletons(effects[:2])).tolist()
            == without_singletons(frame, "ab").index.tolist()
        )
