"""Effects against statsmodels' predictions, which know nothing of centring, dummies or products."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from reportgen.models.mediation import resampling
from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from tests.mediated import STUDY, spec
from tests.reports import analysis, report

MODELS = {5: "direct", 7: "a", 8: "a direct", 14: "b", 15: "b direct", 58: "a b", 59: "a b direct"}


def of_kind(record, kind):
    return [effect for effect in record["effects"] if effect["effect"] == kind]


def slope(fit, variable, ends, **held):
    rows = pd.DataFrame({"x": 0, "g": "p", "m": 0, "c": 0, **held, variable: ends})
    return np.diff(fit.predict(rows))[0]


@pytest.mark.parametrize(
    ("number", "x", "w"),
    [
        *((number, "x", "w") for number in MODELS),
        (59, "g", "w"),
        (59, "g", "h"),
        (8, "x", "g"),
        (58, "x", "bit"),
    ],
)
def test_conditional_effects(number, x, w):
    moderates = MODELS[number].split()
    record = analysis(STUDY, **spec(x=x, moderator=w, moderates=moderates, control="c", resamples=100))
    assert record["process_model"] == number
    a, b, direct = (f"*{w}" * (path in moderates) for path in ("a", "b", "direct"))
    first = smf.ols(f"m ~ {x}{a} + c", STUDY).fit()
    second = smf.ols(f"y ~ {x}{direct} + m{b} + c", STUDY).fit()
    values = (
        list(STUDY.w.mean() + STUDY.w.std() * np.array([-1, 0, 1])) if w == "w" else sorted(set(STUDY[w]))
    )

    def known(effect, at):
        ends = ["p", effect["level"]] if effect["level"] else [0, 1]
        held = {w: values[0] if at is None else at}
        if effect["effect"] == "direct":
            return slope(second, x, ends, **held)
        return slope(first, x, ends, **held) * slope(second, "m", [0, 1], **held)

    for kind, is_moderated in (("direct", direct), ("indirect", a or b)):
        effects = of_kind(record, kind)
        wanted = (values if is_moderated else [None]) * (2 if x == "g" else 1)
        assert [effect["at"] for effect in effects] == pytest.approx(wanted)
        assert [own["estimate"] for own in effects] == pytest.approx(
            [known(own, own["at"]) for own in effects]
        )
    has_index = bool(a or b) and not (a and b and w == "w")
    assert (bool(of_kind(record, "index")), bool(record["differences"])) == (
        has_index,
        bool(a or b) and not has_index,
    )
    for effect in (*of_kind(record, "index"), *record["differences"]):
        high, low = effect["between"] or (1, 0)
        assert effect["estimate"] == pytest.approx(known(effect, high) - known(effect, low))


@pytest.mark.parametrize("x", ["x", "g"])
@pytest.mark.parametrize(("serial", "routes"), [(False, 3), (True, 7)])
def test_the_parts_add_up_to_the_total(x, serial, routes):
    record = analysis(
        STUDY, **spec(x=x, mediators=["m", "against", "idle"], serial=serial, control=["c", "h"])
    )
    known = smf.ols(f"y ~ {x} + c + h", STUDY).fit().params
    for total in of_kind(record, "total"):
        own = [effect for effect in record["effects"] if effect["level"] == total["level"]]
        _, direct, *indirect, summed = (effect["estimate"] for effect in own)
        assert total["estimate"] == pytest.approx(known["x" if x == "x" else f"g[T.{total['level']}]"])
        assert len(indirect) == routes
        assert [sum(indirect), total["estimate"] - direct] == pytest.approx([summed, summed])


def test_a_standardized_effect_is_the_effect_among_z_scores():
    scores = STUDY[["x", "m", "y"]].apply(lambda column: (column - column.mean()) / column.std())
    known = smf.ols("m ~ x", scores).fit().params["x"] * smf.ols("y ~ x + m", scores).fit().params["m"]
    assert of_kind(analysis(STUDY, **spec()), "indirect")[0]["std_estimate"] == pytest.approx(known)


def test_centring_changes_no_effect_and_no_limit():
    plan = {"moderator": "w", "moderates": ["a", "b", "direct"]}
    centred, raw = (analysis(STUDY, **spec(center=center, **plan))["effects"] for center in (True, False))
    for key in ("estimate", "ci_low", "ci_high"):
        assert [own[key] for own in centred] == pytest.approx([own[key] for own in raw])


def test_the_seed_decides_the_limits_and_nothing_else():
    first, again, other = (report(STUDY, **spec(seed=seed)).results for seed in (3, 3, 4))
    assert first == again
    ours, theirs = (of_kind(results["analyses"][0], "indirect")[0] for results in (first, other))
    assert ours["estimate"] == theirs["estimate"] and ours["ci_low"] != theirs["ci_low"]


def test_whole_clusters_are_resampled():
    """Four copies of each row, as a cluster, tell no more than the row."""
    copied = STUDY.loc[STUDY.index.repeat(4)].assign(person=lambda data: data.index).reset_index(drop=True)
    plain, clustered = analysis(STUDY, **spec()), analysis(copied, **spec(cluster="person"))
    assert clustered["bootstrap"]["clusters"] == len(STUDY)
    for key in ("std_error", "ci_low", "ci_high"):
        assert of_kind(clustered, "indirect")[0][key] == pytest.approx(of_kind(plain, "indirect")[0][key])


def test_frequencies_are_cases():
    counted = STUDY.assign(count=STUDY.index % 3)
    expanded = STUDY.loc[STUDY.index.repeat(counted["count"])].reset_index(drop=True)
    weighted = analysis(counted, **spec(weights={"frequency": "count"}))
    assert weighted["effects"] == analysis(expanded, **spec())["effects"]


def test_only_a_long_run_shows_its_progress(monkeypatch):
    def stages():
        said = []
        compose(load_spec(spec()), STUDY, said.append)
        return [stage for stage in said if "Bootstrap" in stage]

    assert stages() == []
    monkeypatch.setattr(resampling, "_QUICK", 0)
    assert stages() == [f"正在作 Bootstrap 抽样（{percent}%）" for percent in (25, 50, 75, 100)]
