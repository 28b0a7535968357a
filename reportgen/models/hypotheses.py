"""The author's hypotheses, each judged by the finding that tests it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from reportgen.design.matrix import Design
from reportgen.design.scope import Term
from reportgen.design.structure import uncentred
from reportgen.errors import refuse
from reportgen.models.findings.values import Association, Finding, Interaction
from reportgen.models.model import Model
from reportgen.models.records import Record
from reportgen.models.study import Study
from reportgen.spec.analyses import HypothesisOptions
from reportgen.terms.tree import Expression, multiplicands, unnamed

Outcome = Literal["supported", "partly", "conflicting", "unsupported", "opposite", "untested"]
_SIGNS = {"positive": 1, "negative": -1, None: 0}


@dataclass(frozen=True)
class Hypothesis:
    id: str
    term: Term
    sign: int  # 0 if it names no direction
    text: str


@dataclass(frozen=True)
class Verdict:
    hypothesis: Hypothesis
    outcome: Outcome
    tested_by: Association | Interaction | None = None
    is_about_shape: bool = False  # on a square: a U or an inverted U

    @property
    def was_passed_over(self) -> bool:
        """Selection left its term out."""
        return self.outcome == "unsupported" and self.tested_by is None

    def record(self) -> Record:
        return {"id": self.hypothesis.id, "term": self.hypothesis.term.name, "outcome": self.outcome}


def multiplied(expression: Expression) -> Counter[Expression]:
    """So that a*b, b*a and center(a)*center(b) are the same term."""
    return Counter(unnamed(uncentred(part)) for part in multiplicands(expression))


def read_hypotheses(
    study: Study, options: Sequence[HypothesisOptions], designs: Sequence[Design]
) -> list[Hypothesis]:
    hypotheses = []
    for entry, term in zip(options, study.terms([entry.term for entry in options]), strict=True):
        widths = [
            len(design.columns_of(candidate))
            for design in designs
            for candidate in design.terms
            if multiplied(candidate.expression) == multiplied(term.expression)
        ]
        if not widths:
            message = f"假设{entry.id}的“{entry.term}”不是本分析的自变量。"
            raise refuse(message, "请照自变量的写法写出它；调节效应写成乘积，如 甲 * 乙。", quote=entry.term)
        if entry.sign and max(widths) > 1:
            message = f"假设{entry.id}的“{entry.term}”有不止一个系数，没有单一的方向。"
            raise refuse(message, "请删去 sign，只检验有无关联。", quote=entry.term)
        hypotheses.append(Hypothesis(entry.id, term, _SIGNS[entry.sign], entry.text))
    return hypotheses


def judge(hypothesis: Hypothesis, model: Model, findings: Sequence[Finding], is_readable: bool) -> Verdict:
    wanted = multiplied(hypothesis.term.expression)
    term = next((term for term in model.terms if multiplied(term.expression) == wanted), None)
    if term is None:
        is_dependent = any(multiplied(term.expression) == wanted for term in model.left_out_terms)
        return Verdict(hypothesis, "untested" if is_dependent else "unsupported")
    (finding,) = (finding for finding in findings if term in finding.group.terms)
    atoms = finding.group.atoms_in(term)
    tested_by: Association | Interaction | None
    if finding.alone or len(atoms) == 1:
        by_atom = (association for association in finding.associations if association.variable in atoms)
        tested_by = finding.alone or next(by_atom, None)
    else:
        # A pair under a higher order has no one coefficient, and so no direction.
        parts = [part for part in finding.interactions if not (part.is_lower_order and hypothesis.sign)]
        tested_by = next((part for part in parts if set(part.claim.variables) == set(atoms)), None)
    if tested_by is None or tested_by.claim.test is None:
        return Verdict(hypothesis, "untested")
    if hypothesis.sign and not model.is_sound and not all(map(model.coefficient, model.terms[term])):
        return Verdict(hypothesis, "untested")
    is_about_shape = not finding.alone and len(atoms) == 1 and finding.group.term_degree(term, *atoms) > 1
    holds, sign = tested_by.claim.holds, 0
    if isinstance(tested_by, Interaction):
        sign = tested_by.coefficient.sign if tested_by.coefficient else 0
    elif is_about_shape:
        shape = tested_by.shape
        holds = shape is not None and model.rejects(shape.nonlinearity)
        sign = {"trough": 1, "peak": -1}.get(shape.kind, 0) if shape else 0
    else:
        sign = tested_by.shape.trend.sign * holds if tested_by.shape else tested_by.sign
    outcome = (
        _outcome(hypothesis, holds, sign) if is_readable else "unsupported" if model.is_sound else "untested"
    )
    return Verdict(hypothesis, outcome, tested_by, is_about_shape)


def _outcome(hypothesis: Hypothesis, holds: bool, sign: int) -> Outcome:
    if not hypothesis.sign:
        return "supported" if holds else "unsupported"
    if not sign:
        return "unsupported"
    return "supported" if sign == hypothesis.sign else "opposite"


def judge_together(verdicts: Sequence[Verdict]) -> Verdict:
    """Over the columns of a table that hold the term."""
    tested = [verdict for verdict in verdicts if verdict.outcome != "untested"] or verdicts
    outcomes = {verdict.outcome for verdict in tested}
    last = tested[-1]
    if len(outcomes) == 1:
        return last
    outcome: Outcome = "unsupported"
    if "supported" in outcomes:
        outcome = "conflicting" if "opposite" in outcomes else "partly"
    return Verdict(last.hypothesis, outcome, last.tested_by, last.is_about_shape)
