"""From an analysis's options to what its author asks of the models."""

from collections.abc import Sequence

from reportgen.design.matrix import Design
from reportgen.errors import refuse
from reportgen.models.appraisal import Questions
from reportgen.models.hypotheses import read_hypotheses
from reportgen.models.study import Study
from reportgen.spec.analyses import InferenceOptions
from reportgen.terms.tree import column_names


def read_questions(study: Study, options: InferenceOptions, designs: Sequence[Design]) -> Questions:
    """A variable in focus brings every term that it stands in. So does one that has a hypothesis."""
    known = set(column_names(*(term.expression for design in designs for term in design.terms)))
    terms = study.terms(options.focus)
    for text, term in zip(options.focus, terms, strict=True):
        if not known.issuperset(column_names(term.expression)):
            raise refuse(f"focus 中的“{text}”不是本分析的自变量。", "请把它也写进自变量。", quote=text)
    hypotheses = read_hypotheses(study, options.hypotheses, designs)
    if terms:
        terms += [hypothesis.term for hypothesis in hypotheses]
    focus = list(dict.fromkeys(term.expression for term in terms))
    return Questions(focus, hypotheses, study.rows_are_ordered(options))
