"""Independent fits, one class for each model family. Nothing here uses reportgen.

A family joins the property test by adding a class with the members of `LinearOracle` to `ORACLES`.
"""

from typing import ClassVar

import numpy as np
from scipy import special, stats

from tests.analyses.recompute.design import TOLERANCE

UNTESTED = dict.fromkeys(["std_error", "statistic", "p_value", "ci_low", "ci_high"])
NO_TEST = dict.fromkeys(["statistic", "df1", "df2", "p_value"])


class LinearOracle:
    """Least squares by the pseudo-inverse. Each estimate is a weighted sum of the responses."""

    options: ClassVar = {}  # the spec's keys that choose this family
    has_unit = True  # so that its response may be rescaled
    never_meets = ()  # of the cases that the property test must reach

    @staticmethod
    def simulate(rng, signal):
        """The response as the spec writes it, and the column y."""
        latent = signal + rng.normal(size=len(signal))
        form = rng.random()
        if form < 0.2:
            return "ln(y)", np.exp(latent / latent.std() / 2)
        if form < 0.3:
            return "y", 1.0 + (latent > np.median(latent))
        return "y", latent + 20

    def __init__(self, plan, rows, matrix):
        self.alpha = plan.alpha
        self.is_logged = plan.response == "ln(y)"
        self.is_classical = not plan.errors
        self.y = np.log(rows.y.to_numpy()) if self.is_logged else rows.y.to_numpy()
        lengths = np.linalg.norm(matrix, axis=0)
        lengths[lengths == 0] = 1
        self.inverse = np.linalg.pinv(matrix / lengths, TOLERANCE) / lengths[:, None]
        self.parameters = self.inverse @ self.y
        size = len(rows)
        annihilator = np.eye(size) - matrix @ self.inverse
        residuals = annihilator @ self.y
        self.df = round(np.trace(annihilator))
        self.variance = residuals @ residuals / self.df
        self.is_perfect = self.variance < 1e-16 * self.y.var()
        if self.is_classical:
            self.noise = np.sqrt(self.variance) * np.eye(size)
            self.unseen = np.zeros((size, 0))
            return
        labels = rows[plan.errors["cluster"]].to_numpy() if "cluster" in plan.errors else np.arange(size)
        members = labels[:, None] == np.unique(labels)
        count = members.shape[1]
        left = np.maximum(np.diag(annihilator), 1e-12)
        factors = {"hc0": 1, "hc1": size / self.df, "hc2": 1 / left, "hc3": 1 / left**2}
        factor = factors.get(plan.errors.get("se"), count / (count - 1) * (size - 1) / self.df)
        self.members = members
        self.noise = members * (residuals * np.sqrt(factor))[:, None]
        # Directions within one row or cluster that leave no residual, whatever the response.
        self.unseen = np.zeros((size, 0))
        for member in members.T:
            eigenvalues, vectors = np.linalg.eigh(annihilator[np.ix_(member, member)])
            if eigenvalues[0] < 1e-8:
                self.unseen = np.hstack(
                    [self.unseen, np.eye(size)[:, member] @ vectors[:, eigenvalues < 1e-8]]
                )
        self.is_refused = plan.errors.get("se") in ("hc2", "hc3") and self.unseen.size > 0
        if "cluster" in plan.errors:
            self.df = count - 1

    is_refused = False

    def _has_errors(self, weights):
        """For orthonormal weights."""
        spread = np.linalg.svd(weights.T @ self.noise, compute_uv=False)
        is_spread = len(spread) == weights.shape[1] and spread.min() > 1e-8 * np.sqrt(self.variance)
        return is_spread and not self.is_perfect and np.linalg.norm(weights.T @ self.unseen) < 1e-6

    def estimate(self, contrast):
        weights = contrast @ self.inverse
        value = weights @ self.y
        if not self._has_errors(weights[:, None] / np.linalg.norm(weights)):
            return {"estimate": value, **UNTESTED}
        error = np.linalg.norm(weights @ self.noise)
        margin = stats.t.isf(self.alpha / 2, self.df) * error
        return {
            "estimate": value,
            "std_error": error,
            "statistic": value / error,
            "p_value": 2 * stats.t.sf(abs(value / error), self.df),
            "ci_low": value - margin,
            "ci_high": value + margin,
        }

    def test(self, contrasts):
        count = len(contrasts)
        weights = np.linalg.qr((contrasts @ self.inverse).T)[0]
        if not count or (count > self.df and not self.is_classical) or not self._has_errors(weights):
            return NO_TEST
        values = weights.T @ self.y
        root = weights.T @ self.noise
        statistic = np.sum((np.linalg.pinv(root) @ values) ** 2) / count
        return {
            "statistic": statistic,
            "df1": count,
            "df2": self.df,
            "p_value": stats.f.sf(statistic, count, self.df),
        }

    def change(self, contrasts, smaller):
        """The test of what a model of the smaller matrix lacks."""
        return self.test(contrasts)

    def size(self, estimate, step):
        changes = step * np.array([estimate[key] for key in ("estimate", "ci_low", "ci_high")], dtype=float)
        scale = "difference"
        if len(set(self.y)) == 2:
            scale, changes = "points", 100 * changes / np.ptp(self.y)
        elif self.is_logged and np.nanmax(np.abs(changes)) < 6:
            scale, changes = "percent", 100 * (np.exp(changes) - 1)
        values = [None if np.isnan(change) else change for change in changes]
        return {"scale": scale, **dict(zip(("value", "low", "high"), values, strict=True))}

    def predict(self, row):
        mean = self.estimate(row)
        values = {key: mean[key] for key in ("estimate", "ci_low", "ci_high")} | {
            "pi_low": None,
            "pi_high": None,
        }
        if self.is_classical and mean["std_error"] and len(set(self.y)) > 2:
            margin = stats.t.isf(self.alpha / 2, self.df) * np.sqrt(mean["std_error"] ** 2 + self.variance)
            values |= {"pi_low": mean["estimate"] - margin, "pi_high": mean["estimate"] + margin}
        return {
            key: np.exp(value) if self.is_logged and value is not None else value
            for key, value in values.items()
        }


class Separated(Exception):
    """The likelihood has no maximum. Such fits have their own test, against a linear program."""


def _logit(matrix, y):
    """The linear predictor, by iteratively reweighted least squares."""
    lengths = np.linalg.norm(matrix, axis=0)
    left, sizes, _ = np.linalg.svd(matrix / np.where(lengths > 0, lengths, 1), full_matrices=False)
    basis = left[:, sizes > TOLERANCE * sizes[0]]
    predictor = np.zeros(len(y))
    for _ in range(15):
        chances = special.expit(predictor)
        information = basis.T * chances * (1 - chances) @ basis
        step = basis @ np.linalg.lstsq(information, (y - chances) @ basis, rcond=None)[0]
        predictor += step
    if np.abs(step).max() > 1e-8 or np.abs(predictor).max() > 25:
        raise Separated
    return predictor


class LogisticOracle(LinearOracle):
    """At its maximum, a logistic fit is the weighted least squares of its working response."""

    options: ClassVar = {"family": "logistic"}
    has_unit = False
    never_meets = ("winding", "rising", ("prediction", False))

    @staticmethod
    def simulate(rng, signal):
        return "y", 1.0 * (
            rng.random(len(signal)) < special.expit(np.clip(signal - np.median(signal), -2, 2))
        )

    def __init__(self, plan, rows, matrix):
        super().__init__(plan, rows, matrix)
        self.is_perfect = False
        self.variance = 1
        self.is_refused = plan.errors.get("se") in ("hc2", "hc3")
        self.events = self.y
        self.predictor = _logit(matrix, self.events)
        chances = special.expit(self.predictor)
        variances = chances * (1 - chances)
        weighted = matrix * np.sqrt(variances)[:, None]
        lengths = np.linalg.norm(weighted, axis=0)
        lengths[lengths == 0] = 1
        self.inverse = np.linalg.pinv(weighted / lengths, TOLERANCE) / lengths[:, None] * np.sqrt(variances)
        self.y = self.predictor
        self.parameters = self.inverse @ self.y
        self.noise = np.diag(variances**-0.5)
        if not self.is_classical:
            count = self.members.shape[1]
            factor = 1 if plan.errors.get("se") == "hc0" else count / (count - 1)
            self.noise = self.members * ((self.events - chances) / variances * np.sqrt(factor))[:, None]
        self.df = 1e15  # t and F are then z and χ²/df

    def test(self, contrasts):
        test = super().test(contrasts)
        return test if test == NO_TEST else self._chi_square(test["statistic"] * test["df1"], test["df1"])

    @staticmethod
    def _chi_square(statistic, df):
        return {"statistic": statistic, "df1": df, "df2": None, "p_value": stats.chi2.sf(statistic, df)}

    def change(self, contrasts, smaller):
        if not self.is_classical or not len(contrasts):
            return self.test(contrasts)
        own, other = (
            np.sum(self.events * predictor - np.logaddexp(0, predictor))
            for predictor in (self.predictor, _logit(smaller, self.events))
        )
        return self._chi_square(2 * (own - other), len(contrasts))

    def size(self, estimate, step):
        logs = {"value": estimate["estimate"], "low": estimate["ci_low"], "high": estimate["ci_high"]}
        return {"scale": "ratio"} | {
            key: None if log is None else np.exp(step * log) for key, log in logs.items()
        }

    def predict(self, row):
        logits = self.estimate(row)
        keys = ("estimate", "ci_low", "ci_high")
        return {key: None if logits[key] is None else special.expit(logits[key]) for key in keys}


ORACLES = {"linear": LinearOracle, "logistic": LogisticOracle}
