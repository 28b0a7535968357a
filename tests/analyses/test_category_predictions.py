"""Predicted probabilities of ordinal and multinomial models, against statsmodels, on simulated data."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import special, stats
from statsmodels.discrete.discrete_model import MNLogit
from statsmodels.miscmodels.ordinal_model import OrderedModel
from statsmodels.tools.numdiff import approx_fprime

from tests.analyses.test_categorical import simulate
from tests.reports import analysis, text

AT = [{"x": 0.5, "g": 1}, {"x": 6, "g": 0}]


@pytest.mark.parametrize("family", ["ordinal", "multinomial"])
def test_probabilities_and_limits(family):
    data = simulate(3)
    data["y"] += data.y.eq(2) & (data.index % 2 == 0)
    columns = ["x", "g"] if family == "ordinal" else ["one", "x", "g"]
    model = (OrderedModel if family == "ordinal" else MNLogit)(
        data.y.to_numpy(),
        data.assign(one=1.0)[columns].to_numpy(),
        **({"distr": "logit"} if family == "ordinal" else {}),
    )
    fit = model.fit(method="newton", disp=0)
    spec = {"y": "y", "x": ["x", "g"], "family": family, "predict": AT}
    predictions = analysis(data, **spec)["predictions"]
    for row, ours in zip(pd.DataFrame(AT).assign(one=1.0)[columns].to_numpy(), predictions, strict=True):

        def logits(flat, row=row):
            return special.logit(model.predict(flat.reshape(fit.params.shape, order="F"), row[None])[0])

        flat = fit.params.ravel("F")
        gradient = approx_fprime(flat, logits, centered=True)
        margin = stats.norm.ppf(0.975) * np.sqrt(np.diag(gradient @ fit.cov_params() @ gradient.T))
        for key, sign in {"estimate": 0, "ci_low": -1, "ci_high": 1}.items():
            known = special.expit(logits(flat) + sign * margin)
            assert [level[key] for level in ours["categories"]] == approx(known, rel=1e-4)
    assert [prediction["extrapolated"] for prediction in predictions] == [False, True]
    written = text(data, **spec)
    assert "各类别的预测概率如下" in written
    assert "属于外推" in written


def test_only_the_group_with_an_empty_cell_has_no_prediction():
    data = pd.DataFrame({"g": [0] * 10 + [1] * 10, "y": list("AAAAABBBCC" + "AAAABBBBBB")})
    full, lacking = analysis(data, y="y", x=["g"], family="multinomial", predict=[{"g": 0}, {"g": 1}])[
        "predictions"
    ]
    shares = {level["level"]: level["estimate"] for level in full["categories"]}
    assert shares == approx({"A": 0.5, "B": 0.3, "C": 0.2})
    assert not lacking["estimable"]
