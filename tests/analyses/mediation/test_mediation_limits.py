"""Bootstrap limits against a plain loop that refits every equation to the same draws."""

import numpy as np
import pytest

from tests.mediated import STUDY, spec
from tests.reports import analysis

RESAMPLES, SEED = 100, 7
MODELS = {4: "", 5: "direct", 7: "a", 8: "a direct", 14: "b", 15: "b direct", 58: "a b", 59: "a b direct"}
COLUMNS = {name: STUDY[name].to_numpy() for name in STUDY} | {
    level: (STUDY.g == level).to_numpy(float) for level in "qr"
}


def resamples(is_clustered):
    rows_of = np.arange(len(STUDY)).reshape(STUDY.unit.nunique() if is_clustered else len(STUDY), -1)
    for drawn in np.random.default_rng(SEED).integers(len(rows_of), size=(RESAMPLES, len(rows_of))):
        yield {name: values[rows_of[drawn].ravel()] for name, values in COLUMNS.items()}


def fit(data, response, plain, moderated):
    """Gives the slope of a variable at a value of w."""
    columns = {name: data[name] for name in ["c", *plain]}
    if moderated:
        columns |= {"w": data["w"]} | {f"{name}:w": data[name] * data["w"] for name in moderated}
    matrix = np.column_stack([*columns.values(), np.ones(len(data["c"]))])
    found = dict(zip(columns, np.linalg.lstsq(matrix, data[response], rcond=None)[0], strict=False))
    return lambda name, at: found[name] + found.get(f"{name}:w", 0) * (at or 0)


def effects_in(data, effects, predictors, mediators, moderates, is_serial):
    slopes = {
        name: fit(data, name, predictors + mediators[:position] * is_serial, predictors * ("a" in moderates))
        for position, name in enumerate(mediators)
    }
    moderated = predictors * ("direct" in moderates) + mediators * ("b" in moderates)
    slopes["y"] = fit(data, "y", predictors + mediators, moderated)

    def value(effect):
        start = effect["level"] or "x"

        def along(at):
            steps = zip([start, *effect["through"]], [*effect["through"], "y"], strict=True)
            return np.prod([slopes[target](source, at) for source, target in steps])

        if effect["effect"] == "indirect_total":
            alike = ("indirect", effect["level"])
            return sum(value(part) for part in effects if (part["effect"], part["level"]) == alike)
        if effect["effect"] == "indirect":
            return along(effect["at"])
        high, low = effect["between"] or (1, 0)
        return along(high) - along(low)

    return list(map(value, effects))


@pytest.mark.parametrize(
    ("number", "x", "is_clustered"),
    [*((number, "x", False) for number in (6, *MODELS)), (6, "g", True), (59, "g", False), (7, "x", True)],
)
def test_every_limit_is_a_percentile_of_refits(number, x, is_clustered):
    moderates, mediators = MODELS.get(number, "").split(), ["m", "against", "idle"][: 2 + (number == 6)]
    plan = {"moderator": "w", "moderates": moderates} if moderates else {"serial": number == 6}
    plan |= {"cluster": "unit"} if is_clustered else {}
    record = analysis(
        STUDY, **spec(x=x, mediators=mediators, control="c", resamples=RESAMPLES, seed=SEED, **plan)
    )
    effects = [effect for effect in (*record["effects"], *record["differences"]) if effect["through"]]
    predictors = ["x"] if x == "x" else ["q", "r"]
    estimates, *draws = (
        effects_in(data, effects, predictors, mediators, moderates, number == 6)
        for data in (COLUMNS, *resamples(is_clustered))
    )
    low, high = np.percentile(draws, [2.5, 97.5], axis=0)
    known = {
        "estimate": estimates,
        "std_error": np.std(draws, axis=0, ddof=1),
        "ci_low": low,
        "ci_high": high,
    }
    assert record["process_model"] == number and len(effects) >= 2
    for key, values in known.items():
        assert [effect[key] for effect in effects] == pytest.approx(list(values))
