"""Which variables a description is chiefly about: those that the spec's models are about."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from reportgen.design.scope import Term
from reportgen.errors import InputError
from reportgen.models.scales import outermost
from reportgen.models.study import Study
from reportgen.spec.analyses import Analysis, InferenceOptions
from reportgen.terms.tree import column_names


@dataclass(frozen=True)
class Emphasis:
    responses: tuple[Term, ...] = ()
    focus: tuple[Term, ...] = ()

    @property
    def terms(self) -> tuple[Term, ...]:
        return (*self.responses, *self.focus)


def find_emphasis(study: Study, terms: Sequence[Term]) -> Emphasis:
    """A comparison of groups has a say only where there is no model."""
    analyses = list(study.analyses.values())
    models = [options for options in analyses if isinstance(options, InferenceOptions)] or analyses
    responses = outermost(study.scope, _named_under(study, models, terms, "y"))
    first_focus = _named_under(study, models[:1], terms, "focus")  # though a later model may explain it
    responses = [term for term in responses if term not in first_focus]
    focus = _named_under(study, models, terms, "focus", "x", "mediators", "moderator")
    return Emphasis(tuple(responses), tuple(term for term in focus if term not in responses))


def _named_under(study: Study, models: Sequence[Analysis], terms: Sequence[Term], *keys: str) -> list[Term]:
    """A model of ln(工资) is about 工资. `x` counts where it is a single variable, as in a moderation."""
    texts: list[str] = []
    for options, key in product(models, keys):
        given = getattr(options, key, ())
        if isinstance(given, str):
            texts.append(given)
        elif key != "x":
            texts += given
    named: list[tuple[str, ...]] = []
    for text in filter(None, texts):
        with suppress(InputError):  # that analysis reports it
            named.append(column_names(study.scope.term(text).expression))
    matches = (term for columns in named for term in terms if column_names(term.expression) == columns)
    return list(dict.fromkeys(matches))
