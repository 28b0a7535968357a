"""Terms that were asked for and are not in the model, and why."""

from reportgen.document.text import Text
from reportgen.models.model import Model
from reportgen.sections.model_context import names_by_term
from reportgen.wording.catalogue import join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator


def left_out_sentence(narrator: Narrator, model: Model) -> Text:
    design = model.design
    exact = set(model.aliases_of(model.left_out_terms).columns)
    by_reason: dict[str, list[int]] = {}
    for column in model.dependent:
        regressor = design.regressors[column]
        if column in model.absorbed_columns:
            reason = "absorbed"
        elif column in model.empty_cells:
            reason = "empty_cell" if not design.matrix[:, column].any() else "other_cell_empty"
        elif regressor.term in model.constant_terms:
            reason = "constant"
        else:
            reason = "dependent" if column in exact or model.setup.tolerance is None else "below_tolerance"
        by_reason.setdefault(reason, []).append(column)
    sentences = [
        narrator.say(
            f"regression.{reason}", columns=listing(narrator, names_by_term(narrator, design, columns))
        )
        for reason, columns in by_reason.items()
    ]
    return join(sentences)
