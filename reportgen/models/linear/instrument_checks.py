"""What the data say of a model's instruments."""

from reportgen.evidence import Test
from reportgen.models.diagnosis import Check
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model
from reportgen.stats.instruments import endogeneity, overidentification


def instrument_checks(model: Model) -> dict[str, Check]:
    if (instruments := model.setup.instruments) is None:
        return {}
    second = inference_of(model)
    firsts = [inference_of(stage.model).fit for stage in instruments.stages]

    def check(name: str, test: Test | None, if_rejected: str) -> dict[str, Check]:
        verdict = "untested" if test is None else if_rejected if model.rejects(test) else "passed"
        return {name: Check(name, test.statistic if test else None, verdict, test)}

    found = {}
    if instruments.surplus:
        found = check("overidentification", overidentification(second, firsts[0]), "failed")
    # An endogenous regressor is what instruments are for, so it fails nothing.
    return found | check(
        "endogeneity", endogeneity(second, [fit.residuals for fit in firsts]), "instrumented"
    )
