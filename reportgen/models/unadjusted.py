"""Each variable in a model of its own, on the rows of the full model."""

from collections.abc import Sequence

from reportgen.design.matrix import Design
from reportgen.design.structure import find_term_groups
from reportgen.errors import refuse
from reportgen.models.appraisal import Appraisal, tabulate
from reportgen.models.family import Setup
from reportgen.models.model import enter
from reportgen.models.model_record import model_record
from reportgen.models.records import Record


def are_apart(design: Design) -> bool:
    """Whether each term is of one variable of its own."""
    groups = find_term_groups(design, range(design.intercept, len(design.regressors)))
    return all(len(group.terms) == len(group.atoms) == 1 for group in groups)


def fit_unadjusted(setup: Setup) -> tuple[Appraisal, ...]:
    """The terms of one variable, such as x and x², stay together."""
    setup = setup.crude()
    design = setup.design
    constant = range(design.intercept)
    models = []
    for group in find_term_groups(design, range(len(constant), len(design.regressors))):
        if len(group.atoms) > 1:
            message = f"“{group.terms[-1].name}”涉及几个变量的交互，没有与之对应的单因素估计。"
            raise refuse(message, "请从 show 中删去 univariable。", quote="univariable")
        columns = sorted(column for term in group.terms for column in design.columns_of(term))
        models.append(tabulate(enter(setup, [*constant, *columns])))
    return tuple(models)


def unadjusted_record(models: Sequence[Appraisal]) -> Record:
    records = list(map(model_record, models))
    return {
        key: [entry for record in records for entry in record[key] if entry["term"] != "(intercept)"]
        for key in ("coefficients", "terms")
    }
