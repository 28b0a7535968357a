"""What each column of a robustness table does differently from most of the others."""

from collections import Counter
from collections.abc import Hashable, Sequence

from reportgen.document.text import Text
from reportgen.sections.conditions import condition_text
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import join

_TERM_CHANGES = {(True, False): "terms", (True, True): "replaced", (False, True): "left_out"}


def _unusual(values: Sequence[Hashable]) -> list[bool]:
    """All are, unless one value is the commonest."""
    (usual, count), *others = Counter(values).most_common()
    is_tied = bool(others) and others[0][1] == count
    return [is_tied or value != usual for value in values]


def describe_variants(contexts: Sequence[ModelContext], numbers: Sequence[Text]) -> Text:
    """Empty if some column differs in nothing that can be named."""
    narrator = contexts[0].narrator
    responses = _unusual([context.design.response for context in contexts])
    errors = _unusual([context.errors_kind for context in contexts])
    uses = Counter(term for context in contexts for term in context.design.terms)
    usual_terms = [term for term, count in uses.items() if 2 * count > len(contexts)]
    filters = [
        [step.condition for step in context.design.sample.exclusions if step.failed] for context in contexts
    ]
    clauses = []
    for position, context in enumerate(contexts):
        added = [term for term in context.design.terms if term not in usual_terms]
        lacking = [term for term in usual_terms if term not in context.design.terms]
        terms = {"terms": context.term_names(added), "others": context.term_names(lacking)}
        own = [
            condition for condition in filters[position] if not all(condition in other for other in filters)
        ]
        kept = join([condition_text(narrator, condition, "and") for condition in own], "且")
        changes = [
            context.say("variant.response") if responses[position] else (),
            context.say("variant.filter", condition=kept) if own else (),
            context.say(f"variant.{_TERM_CHANGES[bool(added), bool(lacking)]}", **terms)
            if added or lacking
            else (),
            context.say("variant.errors", errors=context.errors_kind) if errors[position] else (),
        ]
        if not any(changes):
            return ()
        clauses.append(context.say("variant.column", number=numbers[position], changes=join(changes, "并")))
    return narrator.say("variant.all", clauses=join(clauses, "，"))
