"""Random analysis plans with simulated data, and their restatements in other terms."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import pandas as pd

LEVELS = {"g": list("pqrs"), "h": list("uv"), "k": list("lmn"), "part": list("ew")}
SOURCES = {"ln(c)": "c"}  # the column behind a variable that is not one itself
LOG = "ln"  # in place of a power

# Each variable's highest power. A group of terms is all the products up to these.
GROUPS = [
    {"a": 1}, {"g": 1}, {"ln(c)": 1}, {"bit": 1}, {"a": 2}, {"a": 3}, {"b": 4}, {"ln(c)": 2},
    {"a": 1, "b": 1}, {"a": 1, "g": 1}, {"b": 1, "h": 1}, {"g": 1, "h": 1}, {"g": 1, "k": 1},
    {"ln(c)": 1, "h": 1}, {"a": 1, "bit": 1}, {"bit": 1, "g": 1}, {"ln(c)": 1, "b": 1},
    {"a": 2, "g": 1}, {"a": 2, "h": 1}, {"a": 2, "b": 1}, {"a": 2, "bit": 1}, {"a": 3, "h": 1},
    {"a": 1, "b": 1, "h": 1}, {"a": 1, "g": 1, "h": 1}, {"a": 1, "b": 1, "ln(c)": 1},
    {"g": 1, "h": 1, "k": 1},
]  # fmt: skip
SURFACE = [(("a", 1),), (("b", 1),), (("a", 2),), (("b", 2),), (("a", 1), ("b", 1))]
WITH_ITS_LOG = [(("b", 1),), (("b", LOG),)]
READY_MADE = {(("a", 2),): "square", (("a", 1), ("b", 1)): "times"}
ERRORS = [{}, {}, {}, {}, {"se": "hc0"}, {"se": "hc1"}, {"se": "hc2"}, {"se": "hc3"}, {"cluster": "unit"},
          {"cluster": "unit"}, {"cluster": "site"}]  # fmt: skip


@dataclass(frozen=True, eq=False)
class Plan:
    """A term is a sorted tuple of (variable, power)."""

    oracle: type
    data: pd.DataFrame
    response: str
    terms: list
    kind: str
    errors: dict
    references: dict
    subgroup: str  # "", "by" or "filter"
    is_ready_made: bool
    alpha: float
    focus: list
    predicted_rows: list  # each variable of a prediction comes from a row of its own, so cells may be empty

    @property
    def variables(self):
        return list(dict.fromkeys(variable for term in self.terms for variable, _ in term))

    @property
    def columns(self):
        return [SOURCES.get(variable, variable) for variable in self.variables]

    def name(self, term):
        if self.is_ready_made and term in READY_MADE:
            return READY_MADE[term]
        if self.kind == "moderation" and len(term) == 2:
            return " * ".join(self.variables[-2:])
        forms = {1: "{}", LOG: "ln({})"}
        return " * ".join(forms.get(power, f"{{}}^{power}").format(variable) for variable, power in term)

    def blocks(self):
        middle = len(self.terms) // 2
        return [block for block in (self.terms[:middle], self.terms[middle:]) if block]

    def predictions(self):
        known = self.data.dropna()
        return [
            {
                column: known[column].tolist()[row % len(known)]
                for column, row in zip(self.columns, rows, strict=False)
            }
            for rows in self.predicted_rows
        ]

    def frame(self):
        return self.data.assign(square=self.data.a**2, times=self.data.a * self.data.b)

    def spec(self):
        names = [self.name(term) for term in self.terms]
        analysis = {"y": self.response, **self.oracle.options, **self.errors}
        if self.kind == "moderation":
            *control, focal, moderator, _ = names
            analysis |= {"kind": self.kind, "x": focal, "moderator": moderator, "control": control}
        elif self.kind == "hierarchical":
            analysis |= {
                "kind": self.kind,
                "blocks": [list(map(self.name, block)) for block in self.blocks()],
            }
        else:
            analysis |= {"x": names, "focus": self.focus}
            if self.subgroup == "by":
                analysis["by"] = "part"
            elif not self.subgroup and not self.is_ready_made:
                analysis["predict"] = self.predictions()
        if self.subgroup == "filter":
            analysis["filter"] = "weight > 0.3"
        variables = {
            name: {
                "levels": [level for level in LEVELS[name] if level in set(self.data[name])],
                "reference": level,
            }
            for name, level in self.references.items()
        }
        return {"alpha": self.alpha, "variables": variables, "hide": ["description"], "analyses": [analysis]}


def closure(highest):
    choices = [[(variable, power) for power in range(top + 1)] for variable, top in sorted(highest.items())]
    terms = [tuple(part for part in parts if part[1]) for parts in product(*choices)]
    return sorted(filter(None, terms), key=lambda term: sum(power for _, power in term))


def lower_orders(term):
    return [] if term[0][1] == LOG else [other for other in closure(dict(term)) if other != term]


def is_complete(terms):
    """Only then do references and origins leave the model as it is."""
    return all(set(lower_orders(term)) <= set(terms) for term in terms)


def _pick(rng, choices):
    return choices[rng.integers(len(choices))]


def _predictors(rng):
    size = _pick(rng, [70, 110, 200])
    shared = rng.normal(size=size)
    data = pd.DataFrame(
        {
            "a": _pick(rng, [0, 5, 40]) + _pick(rng, [0.1, 2, 2]) * (rng.normal(size=size) + shared / 2),
            "b": 1 + 5 * rng.uniform(size=size) + np.abs(shared),
            "c": np.exp(1 + rng.normal(size=size) / 2),
            "bit": _pick(rng, [1, 5]) * rng.integers(2, size=size),
            "weight": rng.uniform(size=size),
            "unit": rng.integers(25, size=size),
        }
    )
    for name, levels in LEVELS.items():
        data[name] = rng.choice(levels, size)
    if rng.random() < 0.3:  # an empty cell
        data.loc[data.g == _pick(rng, LEVELS["g"]), "h"] = _pick(rng, LEVELS["h"])
    if rng.random() < 0.2:
        data.loc[(data.g == _pick(rng, LEVELS["g"])) & (data.k == "l"), "k"] = "m"
    if rng.random() < 0.15:  # a level that one subgroup lacks
        data.loc[data.g == _pick(rng, LEVELS["g"]), "part"] = "e"
    if rng.random() < 0.1:  # a level of one row
        data.loc[data.index[data.g == "s"][1:], "g"] = "r"
    data["site"] = data.g + (data.unit % 2 * (data.g != "p")).astype(str)  # level p is one cluster
    data["trait"] = data.g.map({"p": 1.0, "q": 4.0, "r": 2.5, "s": 7.0})  # constant within g
    return data


def _terms(rng, kind):
    if kind == "moderation":
        focal, moderator, *control = rng.permutation(["a", "b", "ln(c)", "bit", "g", "h"])[
            : rng.integers(2, 5)
        ].tolist()
        singles = [((variable, 1),) for variable in (*control, focal, moderator)]
        return [*singles, tuple(sorted([(focal, 1), (moderator, 1)]))]
    special = _pick(rng, [SURFACE, SURFACE, WITH_ITS_LOG, *[[]] * 15])
    groups = [closure(_pick(rng, GROUPS)) for _ in range(_pick(rng, [1, 1, 2]) - bool(special))]
    if special is WITH_ITS_LOG:
        groups = [group for group in groups if (("b", 1),) not in group]
    terms = list(dict.fromkeys(term for group in (special, *groups) for term in group))
    if len(terms) > 1 and special is not WITH_ITS_LOG and rng.random() < 0.25:
        del terms[rng.integers(len(terms) - 1)]
    extras = [((variable, 1),) for variable in ("b", "k", "ln(c)", "trait") if rng.random() < 0.2]
    return list(dict.fromkeys([*terms, *extras]))


def values_of(data, variable):
    return np.log(data[SOURCES[variable]].to_numpy()) if variable in SOURCES else data[variable].to_numpy()


def _signal(rng, data, terms):
    """Effects from none to strong, so that every verdict occurs."""
    signal = np.zeros(len(data))
    for term in terms:
        column = np.ones(len(data))
        for variable, power in term:
            values = values_of(data, variable)
            if variable in LEVELS:
                column *= data[variable].map({level: rng.normal() for level in LEVELS[variable]}).to_numpy()
            elif power == LOG:
                column *= 8 * np.log(values) - 2 * values
            else:
                column *= ((values - values.mean()) / values.std()) ** power
        signal += _pick(rng, [0, 0.3, -0.3, 1, -1]) * column
    return signal


def random_plan(seed, oracle):
    rng = np.random.default_rng(seed)
    data = _predictors(rng)
    kind = _pick(rng, ["regression"] * 4 + ["moderation", "hierarchical"])
    terms = _terms(rng, kind)
    kind = kind if len(terms) > 1 else "regression"
    response, data["y"] = oracle.simulate(rng, _signal(rng, data, terms))
    if rng.random() < 0.3:
        data.loc[rng.choice(len(data), 4), "b"] = np.nan
    alone = [term[0][0] for term in terms if len(term) == 1 and term[0][1] == 1]
    # A ready-made column can be recognised only beside the columns that it is made of.
    can_be_ready_made = all(
        {variable for variable, _ in term} <= set(alone) for term in terms if term in READY_MADE
    )
    has_one = any(term in READY_MADE for term in terms)
    return Plan(
        oracle=oracle,
        data=data,
        response=response,
        terms=terms,
        kind=kind,
        errors=_pick(rng, ERRORS),
        references=_references(rng, data),
        subgroup=_pick(rng, ["", "", "", "filter", "by" if kind == "regression" else ""]),
        is_ready_made=has_one and can_be_ready_made and kind != "moderation" and rng.random() < 0.4,
        alpha=_pick(rng, [0.05, 0.05, 0.01, 0.1]),
        focus=[_pick(rng, alone)] if alone and rng.random() < 0.3 else [],
        predicted_rows=rng.integers(1000, size=(3, 10)).tolist(),
    )


def _references(rng, data):
    return {name: _pick(rng, sorted(set(data[name]))) for name in "ghk"}


def restated(plan, seed):
    """The same model with its terms in another order, other units, and other reference levels."""
    rng = np.random.default_rng([seed, 1])
    data = plan.data.copy()
    for column in ("a", "b", "bit", *["y"] * plan.oracle.has_unit, *["c"] * is_complete(plan.terms)):
        data[column] = data[column] * _pick(rng, [0.001, 2.54, 1000])
    movable = len(plan.terms) - 3 * (plan.kind == "moderation")
    terms = [plan.terms[position] for position in rng.permutation(movable)] + plan.terms[movable:]
    references = _references(rng, data) if is_complete(plan.terms) else plan.references
    return replace(plan, data=data, terms=terms, references=references)
