"""Recomputes each finding in a model's record, by the rules in docs/methods.md."""

from itertools import product

import numpy as np
from pytest import approx

from tests.analyses.recompute.design import Design, beyond
from tests.analyses.recompute.oracles import NO_TEST, UNTESTED
from tests.analyses.recompute.plans import LEVELS, lower_orders


def assert_agrees(recorded, expected, what):
    # An estimate or a limit may lie near zero, so it is judged by the interval's larger limit.
    slack = 1e-12 + 1e-6 * max(abs(expected.get(key) or 0) for key in ("ci_low", "ci_high", "low", "high"))
    for key, value in expected.items():
        tolerance = 1e-4 if key == "p_value" else 1e-5
        wanted = (
            approx(value, rel=tolerance, abs={"p_value": 0, "statistic": 1e-9}.get(key, slack))
            if isinstance(value, float)
            else value
        )
        assert recorded[key] == wanted, f"{what}: {key} is {recorded[key]}, not {value}, in {recorded}"


def variables_in(term):
    return {variable for variable, _ in term}


class Recomputed:
    def __init__(self, plan, rows, terms, record, seen):
        """`seen` counts what was met, so that a test can tell that its plans reach every case."""
        self.plan = plan
        self.record = record
        self.seen = seen
        self.by_name = {plan.name(term): term for term in terms}
        self.kept = [self.by_name[entry["term"]] for entry in record["terms"]]
        # A variable that is left out whole is no longer part of the model. A product over an empty cell is.
        inside = set().union(*map(variables_in, self.kept))
        meant = [term for term in terms if variables_in(term) <= inside]
        self.design = Design(plan, rows, meant)
        self.fit = plan.oracle(plan, rows, self.design.matrix)
        assert record["sample"]["n"] == len(rows)
        assert not self.design.added_by(terms, self.kept).size, "a term was left out that adds something"
        seen["left out"] += len(self.kept) < len(terms)

    def estimate(self, contrast):
        if not self.design.can_estimate(contrast):
            return {"estimate": None, **UNTESTED}
        return self.fit.estimate(contrast)

    def rejects(self, result, alpha=None):
        return bool(result["p_value"] is not None and result["p_value"] < (alpha or self.plan.alpha))

    def sign(self, estimate, alpha=None):
        return int(np.sign(estimate["estimate"])) if self.rejects(estimate, alpha) else 0

    def test_beyond(self, matrix):
        return self.fit.test(beyond(self.design.matrix, matrix).T @ self.design.matrix)

    def change_beyond(self, matrix):
        return self.fit.change(beyond(self.design.matrix, matrix).T @ self.design.matrix, matrix)

    def difference(self, variable, start, end, at):
        first, last = self.design.rows(at | {variable: np.array([start, end])})
        return last - first

    def check_claim(self, finding):
        variables = set(finding["variables"])
        terms = [self.by_name[name] for name in finding["terms"]]
        is_lower_order = any(variables < variables_in(term) for term in self.kept)
        if finding["about"] == "variable" or (finding["about"] == "interaction" and is_lower_order):
            own = [term for term in self.design.terms if variables <= variables_in(term)]
        else:
            own = [term for term in self.design.terms if variables == variables_in(term)]
            assert not any(variables < variables_in(term) for term in self.kept), "not the highest order"
            others = [term for term in self.kept if term not in own]
            lower = {part for term in own for part in lower_orders(term)} - set(own) - set(self.design.terms)
            is_interaction = not self.design.added_by(lower, others).size
            assert finding["about"] == ("interaction" if is_interaction else "product"), finding
        assert set(terms) & set(self.kept) == set(own) & set(self.kept), finding
        test = self.test_beyond(
            self.design.rows(self.design.values, [term for term in self.kept if term not in own])
        )
        assert_agrees(finding, test | {"significant": self.rejects(test)}, "claim")
        self.seen[finding["about"], "untested" if test == NO_TEST else self.rejects(test)] += 1

    def check_lone_term(self, finding):
        """A power that stands without its variable is read as a variable of its own."""
        (name,), (effect,) = finding["terms"], finding["effects"]
        others = [term for term in self.kept if term != self.by_name[name]]
        assert not any(variables_in(term) & variables_in(self.by_name[name]) for term in others)
        assert_agrees(finding, self.test_beyond(self.design.rows(self.design.values, others)), "claim")
        ((variable, _),) = self.by_name[name]
        contrast = self.difference(variable, 0, 1, {})
        self.check_comparison(effect, self.estimate(contrast), effect["step"]["size"])

    def check_conditions(self, finding, parts):
        moderators = [
            variable for variable in finding["variables"] if variable != finding.get("focal", variable)
        ]
        choices = []
        for moderator in moderators:
            values = self.design.values[moderator]
            if moderator in LEVELS or len(set(values)) == 2:
                choices.append(sorted(set(values)))
            else:
                offsets = [-1, 0, 1] if len(moderators) == 1 else [-1, 1]
                choices.append([approx(values.mean() + offset * values.std(ddof=1)) for offset in offsets])
        recorded = dict.fromkeys(tuple(part["at"][moderator] for moderator in moderators) for part in parts)
        assert not parts or list(recorded) == list(product(*choices)), finding

    def check_effect(self, variable, effect):
        at, step = effect["at"], effect["step"]
        if variable in LEVELS:
            assert effect["references"] == [self.design.references[variable]]
            contrast = self.difference(variable, effect["references"][0], effect["level"], at)
        else:
            values = self.design.values[variable]
            contrast = self.difference(variable, values.min(), values.max(), at) / np.ptp(values)
            assert 0 < step["size"] <= np.ptp(values) * (1 + 1e-12), "a step that the data do not hold"
            if variable == "ln(c)":
                assert (step["kind"], step["size"]) == ("percent", approx(np.log(1.01)))
        self.check_comparison(effect, self.estimate(contrast), step["size"] if step else 1)

    def check_comparison(self, effect, estimate, step):
        assert_agrees(effect, estimate | {"sign": self.sign(estimate)}, "effect")
        if estimate["estimate"] is None:
            assert effect["size"] is None
            self.seen["not estimable"] += 1
        else:
            assert_agrees(effect["size"], self.fit.size(estimate, step), "size")
            self.seen[effect["size"]["scale"] if estimate["std_error"] else "no standard error"] += 1

    def check_pattern(self, finding):
        first, last = finding["effects"][0], finding["effects"][-1]
        assert finding["significant"] and finding["df1"] == 1
        if finding["pattern"] == "opposite":
            assert first["sign"] * last["sign"] == -1
        else:
            assert (last["estimate"] / first["estimate"] > 1) == (finding["pattern"] == "stronger")
            assert last["estimate"] / first["estimate"] > 0 and (first["sign"] or last["sign"])
        self.seen["pattern"] += 1

    def check_prediction(self, prediction, given):
        setting = {"ln(c)": np.log(given["c"])} if "c" in given else {}
        whole = Design(self.plan, self.design.data, self.plan.terms)
        (row,) = whole.rows(given | setting)
        assert prediction["estimable"] == whole.can_estimate(row), (prediction, given)
        self.seen["prediction", prediction["estimable"]] += 1
        if prediction["estimable"]:
            expected = self.plan.oracle(self.plan, whole.data, whole.matrix).predict(row)
        else:
            expected = dict.fromkeys(["estimate", "ci_low", "ci_high", "pi_low", "pi_high"])
        assert_agrees(prediction, expected, "prediction")

    def check_regions(self, finding):
        """Johnson and Neyman's: P is α where two regions meet."""
        (effect, *_), regions = finding["effects"], self.record["johnson_neyman"]
        (moderator,) = effect["at"]
        ends = (effect["references"][0], effect["level"]) if effect["level"] else (0, 1)

        def at(value):
            return self.estimate(self.difference(finding["focal"], *ends, {moderator: value}))

        values = self.design.values[moderator]
        assert [regions[0]["low"], regions[-1]["high"]] == approx([values.min(), values.max()])
        for region in regions:
            assert region["sign"] == self.sign(at((region["low"] + region["high"]) / 2))
        for region in regions[1:]:
            assert at(region["low"])["p_value"] == approx(self.plan.alpha, rel=1e-5)
            self.seen["region"] += 1

    def powers_of(self, variable):
        return {power for term in self.design.terms for name, power in term if name == variable}
