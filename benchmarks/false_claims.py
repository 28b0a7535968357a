"""How often a report finds an interaction or a turning point that the simulated data do not have.

Run: python benchmarks/false_claims.py [REPEATS]. It fails if a share exceeds α by more than simulation error.
"""

import sys

import numpy as np
import pandas as pd
from scipy.stats import binom

from reportgen.analyses.opening import open_study
from reportgen.analyses.problems import Problems
from reportgen.analyses.run import run_analyses
from reportgen.spec.load import load_spec

ALPHA = 0.05
ROWS = 120
REPEATS = 1000

THREE_WAY = ["a", "b", "g", "a*b", "a*g", "b*g", "a*b*g"]
QUADRATIC = ["u", "u^2"]
CUBIC = ["u", "u^2", "u^3"]
BY_GROUP = ["u", "u^2", "g", "u*g", "u^2*g"]
SURFACE = ["u", "v", "u^2", "v^2", "u*v"]

# What is fitted, the model's terms, and the true mean of y.
INTERACTIONS = [
    ("numeric × numeric", ["a", "b", "a*b"], "a + b"),
    ("numeric × numeric, r = 0.8", ["a", "near", "a*near"], "a + near"),
    ("numeric × factor", ["a", "g", "a*g"], "a + shift"),
    ("numeric × factor that shifts it", ["shifted", "g", "shifted*g"], "shifted + shift"),
    ("factor × factor", ["g", "h", "g*h"], "shift + (h == 'yes')"),
    ("three-way", THREE_WAY, "a + b + shift + a * b + a * shift"),
    ("factor × quadratic", BY_GROUP, "4 * u**2 + shift"),
    ("numeric × numeric, a main effect omitted", ["a", "a*b"], "a + b"),
    ("numeric × factor, the factor omitted", ["a", "a*g"], "a + shift"),
    ("three-way, a two-way term omitted", [term for term in THREE_WAY if term != "b*g"], "a + b * shift"),
]
TURNS = [
    ("quadratic; level", QUADRATIC, "0 * u"),
    ("quadratic; straight", QUADRATIC, "u"),
    ("quadratic; logarithmic", QUADRATIC, "log(u + 0.05)"),
    ("quadratic; flat at one end", QUADRATIC, "6 * u**2"),
    ("cubic; level", CUBIC, "0 * u"),
    ("cubic; straight", CUBIC, "u"),
    ("cubic; flat at one end", CUBIC, "6 * u**3"),
    ("cubic; flat at both ends", CUBIC, "6 * (3 * u**2 - 2 * u**3)"),
    ("factor × quadratic; one group rises, three are level", BY_GROUP, "4 * u * (g == 'p')"),
    ("factor × quadratic; each flat at one end", BY_GROUP, "(10 + 4 * shift) * u**2"),
    # The model cannot follow these two curves.
    ("quadratic; levels off exponentially", QUADRATIC, "-4 * exp(-5 * u)"),
    ("quadratic; level, then straight", QUADRATIC, "8 * (u - 0.5) * (u > 0.5)"),
]
STATIONARY_POINTS = [
    ("surface; level", SURFACE, "0 * u"),
    ("surface; lowest on its edge", SURFACE, "6 * u**2 + 12 * (v - 0.5)**2"),
    ("surface; a ridge", SURFACE, "-12 * (u - 0.5)**2"),
    ("surface; levels off exponentially", SURFACE, "-4 * exp(-5 * u) - 4 * exp(-5 * v)"),
]


def simulate(rng: np.random.Generator, truth: str) -> pd.DataFrame:
    """a and b are normal about 3, u and v uniform on 0 to 1, and g has four levels. Errors are N(0, 1)."""
    a, b, noise = rng.normal(size=(3, ROWS))
    u, v = rng.uniform(size=(2, ROWS))
    group = rng.permutation(np.arange(ROWS) % 4)
    data = pd.DataFrame(
        {
            "a": 3 + a,
            "b": 3 + b,
            "near": 3 + 0.8 * a + 0.6 * b,
            "shifted": a + group,
            "u": u,
            "v": v,
            "g": np.array(list("pqrs"))[group],
            "h": rng.choice(["yes", "no"], ROWS),
            "shift": group / 2,
        }
    )
    return data.assign(y=data.eval(truth) + noise)


def findings(data: pd.DataFrame, terms: list[str]) -> list[dict]:
    loaded = load_spec({"y": "y", "x": terms, "alpha": ALPHA, "hide": ["description"]})
    problems = Problems(loaded)
    (outcome,) = run_analyses(open_study(loaded, data, problems), problems, lambda _: None)
    return outcome.record()["findings"]


def asserts_interaction(finding: dict) -> bool:
    return finding["about"] == "interaction" and finding["significant"]


def asserts_three_way(finding: dict) -> bool:
    return asserts_interaction(finding) and len(finding["variables"]) == 3


def asserts_turn(finding: dict) -> bool:
    """Counts every curve in the results, even one that the text passes over."""
    kinds = {shape["kind"] for shape in finding.get("shapes", [])}
    return bool(kinds & {"peak", "trough", "winding"})


def asserts_stationary_point(finding: dict) -> bool:
    return bool(finding.get("surface", {}).get("kind"))


def main(repeats: int = REPEATS) -> None:
    designs = [
        ("interaction", asserts_three_way if name == "three-way" else asserts_interaction, name, *design)
        for name, *design in INTERACTIONS
    ]
    designs += [("turning point", asserts_turn, *design) for design in TURNS]
    designs += [("stationary point", asserts_stationary_point, *design) for design in STATIONARY_POINTS]
    designs.append(("interaction", asserts_interaction, "three-way; additive", THREE_WAY, "a + b + shift"))
    # A share of exactly α in every design would pass this limit in 19 runs of 20.
    limit = binom.isf(0.05 / len(designs), repeats, ALPHA) / repeats
    print("| Claim | Design | Reports that assert it |\n|---|---|--:|")
    shares = []
    for seed, (claim, asserts, name, terms, truth) in enumerate(designs):
        rng = np.random.default_rng(seed)
        count = sum(any(map(asserts, findings(simulate(rng, truth), terms))) for _ in range(repeats))
        shares.append(count / repeats)
        print(f"| {claim} | {name} | {shares[-1]:.1%} |", flush=True)
    print(f"\n{repeats:,} data sets each. Simulation error allows {limit:.1%}.")
    sys.exit(int(max(shares) > limit))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
