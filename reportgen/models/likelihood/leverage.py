"""The leverage of each row in a model of binary or count outcomes (Pregibon 1981)."""

import numpy as np

from reportgen.arrays import Floats
from reportgen.models.likelihood.fitting import fit_of
from reportgen.models.model import Model
from reportgen.stats.glm import Canonical, NegativeBinomial


def leverage(model: Model) -> Floats:
    own = fit_of(model)
    likelihood = own.likelihood
    assert isinstance(likelihood, Canonical | NegativeBinomial)
    spread = likelihood.basis @ own.maximum.root[: likelihood.basis.shape[1]]
    return np.minimum(likelihood.variances(own.maximum.parameters) * np.einsum("ij,ij->i", spread, spread), 1)
