"""What each likelihood family says in its own way."""

from reportgen.sections.likelihood.categorical import CategoricalParts, OrdinalParts
from reportgen.sections.likelihood.counts import CountParts
from reportgen.sections.likelihood.cox import CoxParts
from reportgen.sections.likelihood.family_parts import FamilyParts
from reportgen.sections.likelihood.logistic import LogisticParts
from reportgen.sections.model_context import ModelContext

_PARTS: dict[str, FamilyParts] = {
    "logistic": LogisticParts(),
    "ordinal": OrdinalParts(),
    "multinomial": CategoricalParts(),
    "cox": CoxParts(),
    "poisson": CountParts(),
    "negative_binomial": CountParts(),
}


def family_parts(context: ModelContext) -> FamilyParts:
    return _PARTS[context.model.setup.family.name]
