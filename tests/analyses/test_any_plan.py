"""Random plans on awkward data give a sound report or our own error, never a crash."""

import json
import os
import random
import re

import numpy as np
import pytest

from reportgen import InputError
from reportgen.document.nodes import Figure, Table, walk
from tests.plots.records import arrays_of
from tests.reports import as_text, report
from tests.simulated import survey

TERMS = [
    "a", "b", "c", "g", "h", "bit", "twin", "flat", "rare", "huge", "code", "ratio", "a^2", "a*b",
    "a*g", "g*h", "ln(c)", "ln(c)*h", "center(a)", "z(b)", "1/b", "c^3", "sqrt(c)", "a*b*h",
    "a/c", "code^2", "bit*a", "abs(b)",
]  # fmt: skip
RESPONSES = [
    "y",
    "y",
    "y",
    "ln(size)",
    "sqrt(size)",
    "1/size",
    "z(y)",
    "exact",
    "noise",
    "flag",
    "-y",
    "size^2",
]
PARTS = [
    "worked", "step_models", "collinearity", "partial_plots", "order_plot", "partial_correlations",
    "standardized_equation", "response_summary", "cases", "standardized", "anova", "equation", "univariable",
]  # fmt: skip


def awkward_data(seed, rows):
    data, rng = survey(seed, gaps=rows > 10, rows=rows), np.random.default_rng(seed)
    return data.assign(
        bit=rng.integers(0, 2, rows),
        twin=data.a * 2,
        flat=7,
        firm=np.arange(rows) // 5,
        year=2001 + np.arange(rows) % 5,
        start=np.array([2003, np.nan, 2004, np.nan, 2001, 2009])[np.arange(rows) // 5 % 6],
        rare=["x"] + ["w"] * (rows - 1),
        huge=rng.normal(size=rows) * 1e12,
        code=rng.integers(1, 4, rows),
        size=np.exp(data.y / 10),
        exact=data.a + 2 * data.b,
        noise=rng.normal(size=rows),
        flag=(data.y > data.y.median()).astype(int),
        count=rng.poisson(np.exp((data.y - data.y.mean()).fillna(0) / data.y.std())),
    )


def random_plan(pick):
    x, y = pick.sample(TERMS, pick.choice([1, 1, 2, 3, 5])), pick.choice(RESPONSES)
    errors = pick.choice([{}, {}, {"se": "hc1"}, {"se": "hc3"}, {"cluster": "unit"}, {"cluster": "h"}])
    intercept, method = pick.random() < 0.8, pick.choice(["forward", "backward", "stepwise"])
    at = {"a": 5, "b": 2, "c": 3, "g": "q", "h": "u", "bit": 1, "code": 2}
    at = {name: value for name, value in at.items() if any(re.search(rf"\b{name}\b", term) for term in x)}
    plans = [
        {"y": y, "x": x, "intercept": intercept, **errors},
        {"y": y, "x": x, "predict": [at], **errors},
        {"y": "y", "x": x, "solve": {**dict(list(at.items())[1:]), "y": 5}},
        {
            "y": y,
            "x": x,
            "intercept": intercept,
            "method": method,
            "dummies": pick.choice(["together", "separate"]),
        },
        {"y": y, "x": x, "screen": 0.2},
        {"y": y, "x": x, "by": "h", **errors},
        {
            "kind": "subsets",
            "y": y,
            "x": x,
            "intercept": intercept,
            "criterion": pick.choice(["cp", "aic", "adj_r2"]),
        },
        {
            "kind": "compare",
            "x": x,
            "each": {"y": ["size", "ln(size)"], "intercept": [True, False], "method": ["enter", method]},
        },
        {"kind": "hierarchical", "y": y, "blocks": [x, [pick.choice(TERMS)]], **errors},
        {
            "kind": "moderation",
            "y": y,
            "x": x[0],
            "moderator": pick.choice(TERMS[:12]),
            "control": x[1:2],
            "center": intercept,
            **errors,
        },
        {
            "kind": "columns",
            "y": y,
            "models": [{"x": x[:1]}, {"x": x}, {"x": x, "y": "noise", "filter": "c > 2"}],
            "fold": {"控制": x[-1:]},
            **errors,
        },
        {"kind": "univariable", "y": y, "x": x, "test": pick.choice(["rank", "parametric"])},
        {"kind": "baseline", "variables": x, "by": pick.choice(["", "flag", "g", "rare", "code"])},
        {"kind": "describe", "variables": x, "normality": True},
        {
            "kind": "correlation",
            "variables": [y, *x[:3]],
            "control": x[3:],
            "method": pick.choice(["pearson", "spearman"]),
        },
    ]
    return pick.choice(plans) | {"show": pick.sample(PARTS, 3)}


def check_report(seed, make_plan=random_plan, **spec):
    pick = random.Random(seed)
    data, plan = awkward_data(seed, pick.choice([4, 6, 12, 40, 90])), make_plan(pick)
    style = {
        "base": pick.choice(["thesis", "medical", "psychology", "economics"]),
        "bilingual": pick.random() < 0.3,
    }
    variables = {
        "code": {"levels": {1: "低", 2: "中", 3: "高"}},
        "a": {"unit": "kg"},
        "huge": {"missing": []},
    }
    try:
        made = report(
            data, style=style, derive={"ratio": "b / c"}, variables=variables, analyses=[plan], **spec
        )
    except InputError as error:
        assert all(problem.place and problem.hint for problem in error.problems), plan
        return None
    said = as_text(made.document)
    json.dumps(made.results, allow_nan=False)
    assert not re.search(
        r"\bnan\b|\binf\b|None|\d[eE][-+]\d|[=−]0\.0+(?!\d)|[，、；]。|。。|（）|=—|{{", said
    ), (plan, said)
    for block in walk(made.document.sections):
        if isinstance(block, Table | Figure):
            name = block.serial.word + block.serial.number
            assert re.search(rf"{name}(?!\d)", said[: said.index(f"[{name} ")]), (
                f"{name} is not mentioned first: {plan}"
            )
        if isinstance(block, Table):
            assert {sum(cell.span for cell in row.cells) for row in (*block.header, *block.body)} == {
                len(block.alignments)
            }, plan
        if isinstance(block, Figure):
            assert all(np.isfinite(array).all() for panel in block.panels for array in arrays_of(panel)), plan
    return said


def curve_plan(pick):
    x, y = pick.sample(TERMS, pick.choice([1, 1, 2, 4])), pick.choice(["flag", "bit"])
    by = pick.sample(["g", "h", "bit", "rare", "code", "g*h"], pick.choice([0, 1, 1, 2, 4]))
    at = pick.sample([0.5, 1, 2, 3], pick.choice([0, 1, 3]))
    family = pick.choice(["linear", "logistic", "poisson"])
    errors = pick.choice([{}, {}, {"se": "hc1"}, {"cluster": "unit"}])
    return pick.choice(
        [
            {"kind": "survival", "y": y, "time": pick.choice(["c", "size", "flat", "b"]), "by": by, "at": at},
            {"kind": "roc", "y": y, "x": x, "lower": x[1:2]},
            {"y": y, "x": x, "focus": x[0], "subgroups": by or "h", "family": family, **errors},
        ]
    )


def test_random_curves():
    assert sum(check_report(seed, curve_plan) is not None for seed in range(400)) > 120


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_random_plans(first):
    reports = [check_report(seed) for seed in range(first, first + 100)]
    assert sum(said is not None for said in reports) > 50


def likelihood_plan(pick):
    x = pick.sample([*TERMS, "spline(c)"], pick.choice([1, 1, 2, 3, 5]))
    exposure = pick.choice([{}, {"exposure": "c"}])
    family = pick.choice(
        [
            {"y": "flag", "family": "logistic"},
            {"y": "h", "event": "u"},
            {"y": "flag", "time": "size", "ties": "efron"},
            {"y": "flag", "time": "count", "strata": pick.choice([[], "g", "unit"])},
            {"y": pick.choice(["code", "count"]), "family": "ordinal"},
            {"y": pick.choice(["code", "g"]), "family": "multinomial"},
            {"y": "count", "family": "poisson", **exposure},
            {"y": "count", "family": "negative_binomial", **exposure},
        ]
    )
    errors = pick.choice([{}, {}, {}, {"se": "hc1"}, {"cluster": "unit"}, {"cluster": "g"}])
    at = {"a": 5, "b": 2, "c": 3, "g": "q", "h": "u", "bit": 1, "code": 2}
    at = {name: value for name, value in at.items() if any(re.search(rf"\b{name}\b", term) for term in x)}
    hypotheses = [{"id": "H1", "term": x[0], "sign": pick.choice([None, "positive"])}]
    plans = [
        {"x": x, **errors},
        {"x": x, "focus": x[:1], "hypotheses": hypotheses, **errors},
        {"x": ["a", "g", "a*g", "b", "b^2"][: pick.choice([3, 5])], **errors},
        {"x": x, "predict": [at], **errors},
        {
            "x": x,
            "method": pick.choice(["forward", "backward", "stepwise"]),
            "dummies": pick.choice(["together", "separate"]),
        },
        {"x": x, "screen": 0.2},
        {"x": x, "by": "bit", **errors},
        {"kind": "hierarchical", "blocks": [x, [pick.choice(TERMS)]], **errors},
        {"kind": "moderation", "x": x[0], "moderator": pick.choice(TERMS[:12]), "control": x[1:2], **errors},
        {"kind": "columns", "models": [{"x": x[:1]}, {"x": x}, {"x": x, "filter": "c > 2"}], **errors},
    ]
    return (
        family
        | pick.choice(plans)
        | {"show": pick.sample(["diagnostics", "influence", "step_models", "fit"], 2)}
    )


@pytest.mark.parametrize("first", range(0, 300, 100))
def test_random_likelihoods(first):
    assert sum(check_report(seed, likelihood_plan) is not None for seed in range(first, first + 100)) > 40


def absorbing_plan(pick):
    x, y = pick.sample([*TERMS, "spline(c)"], pick.choice([1, 1, 2, 3])), pick.choice(RESPONSES)
    errors = pick.choice([{}, {"se": "hc1"}, {"cluster": "unit"}, {"cluster": ["unit", "g"]}])
    absorb = {
        "absorb": pick.sample(["unit", "g", "h", "code", "g*h", "rare", "bit"], pick.choice([1, 1, 2, 3]))
    }
    excluded = pick.sample(["noise", "count", "huge", "code", "count*h", "twin"], pick.choice([1, 2, 3]))
    instruments = {"instruments": dict.fromkeys(x[: pick.choice([1, 1, 2])], excluded)}
    strategy = pick.choice([absorb, absorb, instruments, absorb | instruments])
    plans = [
        {"x": x, **strategy},
        {"x": x, "focus": x[0], "hypotheses": [{"id": "H1", "term": x[0]}], **strategy},
        {"x": ["a", "g", "a*g", "b", "b^2"][: pick.choice([3, 5])], **absorb},
        {"x": x, "by": "h", **strategy},
        {"kind": "columns", "x": x, "models": [{}, absorb, strategy], "fold": {"控制": x[-1:]}},
        {"x": x, "cluster": ["unit", "g"]},
    ]
    weights = pick.choice([{}, {}, {"weights": {"analytic": "size"}}, {"weights": {"frequency": "count"}}])
    return {"y": y, **errors, **weights, "show": pick.choice([[], ["diagnostics"]])} | pick.choice(plans)


def test_random_effects_and_instruments():
    assert sum(check_report(seed, absorbing_plan) is not None for seed in range(100)) > 25


def weighted_plan(pick):
    plan = pick.choice([random_plan, likelihood_plan, curve_plan])(pick)
    if isinstance(plan.get("x"), list) and pick.random() < 0.4:
        plan["x"] = ["spline(c)", *(term for term in plan["x"] if not re.search(r"\bc\b", term))]
    weights = pick.choice([{"frequency": "count"}, {"analytic": "size"}, {"probability": "count"}])
    return plan | {"weights": weights}


def test_random_weights():
    assert sum(check_report(seed, weighted_plan) is not None for seed in range(400)) > 80


def panel_plan(pick):
    lags = ["lag(a)", "lead(g)", "diff(b, 2)", "lag(ln(c))", "a > 5", "lag(a) * h", "bit * (year >= 2003)"]
    x, y = pick.sample([*TERMS, *lags, *lags], pick.choice([1, 2, 3])), pick.choice([*RESPONSES, "diff(y)"])
    key = pick.choice([x[0], "treated(start)"])
    model = {"y": y, "focus": key, "hypotheses": {"id": "H1", "term": key}, "absorb": ["firm", "year"]}
    model |= {"x": list(dict.fromkeys([key, *x])), **pick.choice([{}, {"cluster": "firm"}, {"absorb": []}])}
    columns = [{"title": "基准"}, {"filter": "c > 2"}, {"y": "noise"}, {"absorb": "year"}]
    study = {
        "kind": "event_study",
        "y": y,
        "start": "start",
        "control": x[1:],
        "window": [-2, pick.choice([0, 4])],
    }
    return pick.choice(
        [
            study | pick.choice([{}, {"placebo": 100}, {"se": "hc1"}, {"weights": {"frequency": "count"}}]),
            model,
            model | {"by": "h"},
            model | {"kind": "columns", "title": "稳健性检验", "models": columns},
            model | {"kind": "columns", "models": [{"x": key}, {}]},
        ]
    )


def test_random_panels():
    panel = {"id": "firm", "time": "year"}
    seeds = range(600 if os.environ.get("CI") else 60)
    assert sum(check_report(seed, panel_plan, panel=panel) is not None for seed in seeds) > len(seeds) / 5


def mediation_plan(pick):
    x, moderator, *controls = pick.sample(TERMS[:12], pick.choice([2, 2, 3, 4]))
    mediators = pick.sample(["noise", "size", "count", "ln(c)", "z(b)"], pick.choice([1, 1, 2, 3]))
    moderates = pick.sample(["a", "b", "direct"], pick.choice([1, 2, 3]))
    form = pick.choice(
        [
            {"serial": len(mediators) > 1 and pick.random() < 0.5},
            {"moderator": moderator, "moderates": moderates, "center": pick.random() < 0.7},
        ]
    )
    sign = pick.choice([None, None, "positive"])
    hypotheses = [
        {"id": "H1", "term": x, "direct": pick.random() < 0.5},
        {"id": "H2", "term": x, "y": mediators[0], "sign": sign},
        {"id": "H3", "through": mediators[:2], "moderated": "a" in form.get("moderates", ()), "sign": sign},
    ]
    return {
        "kind": "mediation",
        "y": pick.choice(["y", "y", "y", "z(y)", "-y", "exact"]),
        "x": x,
        "mediators": mediators,
        "control": controls,
        "resamples": 100,
        "hypotheses": pick.sample(hypotheses, pick.choice([0, 3])),
        "show": pick.sample(["diagnostics", *PARTS], 2),
        **form,
        **pick.choice([{}, {}, {"se": "hc3"}, {"cluster": "unit"}, {"weights": {"frequency": "code"}}]),
    }


def test_random_mediations():
    assert sum(check_report(seed, mediation_plan) is not None for seed in range(150)) > 20
