"""On random plans, each recorded finding is what an independent computation gives, however the plan is put.

For a longer search: python -m tests.analyses.test_findings_property FIRST_SEED LAST_SEED
"""

import sys
from collections import Counter

import pytest

from reportgen import InputError
from tests.analyses.recompute.design import Design
from tests.analyses.recompute.findings import Recomputed, assert_agrees, variables_in
from tests.analyses.recompute.oracles import ORACLES, Separated
from tests.analyses.recompute.plans import LEVELS, random_plan, restated
from tests.analyses.recompute.shapes import check_shape, check_surface
from tests.reports import analysis

# The last three: a curve with no estimable tilt, a robust error that vanishes, a power that one level lacks.
SEEDS = [*range(120), 211, 265, 785]
MUST_OCCUR = [
    *((about, verdict) for about in ("variable", "interaction", "product") for verdict in (True, False)),
    ("variable", "untested"), ("prediction", True), ("prediction", False), "left out", "not estimable",
    "no standard error", "straight", "bent", "rising", "peak", "trough", "winding", "stationary point",
    "pattern", "region", "ready-made", "by", "filter", "change", "same comparison",
]  # fmt: skip


def samples(plan):
    """The rows of each model that has findings."""
    rows = plan.data.dropna(subset=plan.columns)
    if plan.subgroup == "by":
        return [rows[rows.part == level] for level in LEVELS["part"]]
    return [rows[rows.weight > 0.3] if plan.subgroup else rows]


def deserves_refusal(plan):
    for rows in samples(plan):
        design = Design(plan, rows, plan.terms)
        if design.added_by(plan.terms, []).shape[1] + 1 >= len(rows):
            return True
        if plan.oracle(plan, rows, design.matrix).is_refused:
            return True
        if plan.kind == "moderation" and not design.added_by(plan.terms[-1:], plan.terms[:-1]).size:
            return True
    return False


def check_findings(model):
    findings = model.record["findings"]
    tested = {name for finding in findings for name in finding["terms"]}
    if all(finding["about"] != "product" for finding in findings):  # a bare product hides its parts
        assert tested >= set(map(model.plan.name, model.kept)), "a term that no finding speaks of"
    for finding in findings:
        if finding["variables"][0] not in model.plan.variables:
            model.check_lone_term(finding)
            continue
        model.check_claim(finding)
        variable = finding.get("focal", finding["variables"][0])
        effects, shapes = finding.get("effects", []), finding.get("shapes", [])
        model.check_conditions(finding, [*effects, *shapes])
        for effect in effects:
            model.check_effect(variable, effect)
        for shape in shapes:
            check_shape(model, variable, shape, len(shapes))
        if finding.get("pattern"):
            model.check_pattern(finding)
        if "surface" in finding:
            check_surface(model, finding["variables"], finding["surface"])


def recompute(plan, seen):
    """The plan's models, each checked against its record."""
    try:
        result = analysis(plan.frame(), **plan.spec())
    except InputError:
        if not deserves_refusal(plan):
            raise
        return []
    records = result["models"] if plan.subgroup == "by" else result.get("models", [result])[-1:]
    models = [
        Recomputed(plan, rows, plan.terms, record, seen)
        for rows, record in zip(samples(plan), records, strict=True)
    ]
    for model in models:
        check_findings(model)
    model = models[0]
    for prediction, given in zip(result.get("predictions", []), plan.predictions(), strict=False):
        model.check_prediction(prediction, given)
    if result.get("johnson_neyman"):
        model.check_regions(result["findings"][0])
    if change := model.record.get("change"):
        earlier = plan.terms[:-1] if plan.kind == "moderation" else plan.blocks()[0]
        raw = Design(plan, model.design.data, earlier)
        assert_agrees(change, model.change_beyond(raw.matrix), "change")
        seen["change"] += 1
    seen.update([plan.subgroup, "ready-made" if plan.is_ready_made else ""])
    return models


def verdicts(model):
    """By a name for each comparison that no unit, order or reference level changes."""

    def place(at):
        values = model.design.values
        return frozenset(
            (name, value if name in LEVELS else round((value - values[name].mean()) / values[name].std(), 5))
            for name, value in at.items()
        )

    claims, parts = {}, {}
    for finding in model.record["findings"]:
        claim = finding["about"], frozenset(finding["variables"])
        claims[claim] = finding["significant"], finding["p_value"]
        for effect in finding.get("effects", []):
            levels = [effect["level"], *effect["references"]]
            direction = 1 if levels == sorted(levels) else -1
            key = claim, finding.get("focal"), frozenset(levels), place(effect["at"])
            parts[key] = (effect["estimate"] is None, effect["sign"] * direction), effect["p_value"]
        for shape in finding.get("shapes", []):
            parts[claim, finding.get("focal"), place(shape["at"])] = (
                shape["kind"],
                shape["nonlinearity"]["p_value"],
            )
        if "surface" in finding:
            parts[claim, "surface"] = finding["surface"]["kind"], None
    return claims, parts


def check_plan(seed, oracle, seen):
    plan = random_plan(seed, oracle)
    try:
        pairs = list(zip(recompute(plan, seen), recompute(restated(plan, seed), seen), strict=True))
    except Separated:
        seen["separated"] += 1
        return
    for first, second in pairs:
        if set().union(*map(variables_in, first.kept)) != set().union(*map(variables_in, second.kept)):
            continue  # of two variables that determine each other, the one written first stays
        (claims, parts), (other_claims, other_parts) = verdicts(first), verdicts(second)
        assert claims.keys() == other_claims.keys()
        ours, theirs = claims | parts, other_claims | other_parts
        for key in ours.keys() & theirs.keys():
            verdict, p_value = ours[key]
            assert theirs[key] == (verdict, p_value and pytest.approx(p_value, rel=1e-3)), (
                key,
                ours[key],
                theirs[key],
            )
            seen["same comparison"] += 1


@pytest.mark.parametrize("family", ORACLES)
def test_findings_are_recomputed_and_survive_restatement(family):
    seen = Counter()
    for seed in SEEDS:
        try:
            check_plan(seed, ORACLES[family], seen)
        except Exception as error:
            error.add_note(f"seed {seed}: {random_plan(seed, ORACLES[family]).spec()}")
            raise
    assert not [case for case in MUST_OCCUR if not seen[case] and case not in ORACLES[family].never_meets]


def search(first, last):
    seen = Counter()
    for family, oracle in ORACLES.items():
        for seed in range(first, last + 1):
            try:
                check_plan(seed, oracle, seen)
            except Exception as error:
                plan = random_plan(seed, oracle)
                print(
                    family, seed, list(map(plan.name, plan.terms)), plan.errors, f"{error!r:.400}", flush=True
                )
                seen["failures"] += 1
    print(dict(seen))


if __name__ == "__main__":
    search(*map(int, sys.argv[1:]))
