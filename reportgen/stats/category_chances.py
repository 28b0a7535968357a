"""Each level's probability from a row's logits, and its confidence limits."""

import numpy as np
from scipy import special

from reportgen.arrays import Floats


def from_cumulative_logits(logits: Floats) -> tuple[Floats, Floats]:
    """The probabilities, and their derivatives by each logit P(Y ≤ j)."""
    edges = np.concatenate([[-np.inf], logits, [np.inf]])
    lower, upper = edges[:-1], edges[1:]
    chances = special.expit(upper) * special.expit(-lower) * -np.expm1(lower - upper)  # exact in the tails
    densities = np.diag(special.expit(logits) * special.expit(-logits))
    return chances, np.diff(densities, axis=0, prepend=0, append=0)


def from_baseline_logits(logits: Floats) -> tuple[Floats, Floats]:
    """The probabilities, and their derivatives by each level's log odds against level 0."""
    chances = special.softmax(np.append(0, logits))
    derivatives = -np.outer(chances, chances)
    np.fill_diagonal(derivatives, chances * _complements(chances))
    return chances, derivatives[:, 1:]


def _complements(chances: Floats) -> Floats:
    """1 − p as the sum of the others, which keeps its digits near 1."""
    return (1 - np.eye(len(chances))) @ chances


def logit_limits(chances: Floats, margins: Floats) -> tuple[Floats, Floats]:
    """The delta method on the logit scale, so within 0 and 1. NaN where a probability has underflowed."""
    others = _complements(chances)
    with np.errstate(all="ignore"):
        centres = np.log(chances) - np.log(others)
        widths = margins / (chances * others)
        widths[~(widths > 0)] = np.nan
        return special.expit(centres - widths), special.expit(centres + widths)
