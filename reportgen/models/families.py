"""The family of an analysis: the one that the spec names, or the only one that its response allows."""

from collections.abc import Callable

from reportgen.design.matrix import code_factor
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import THIS_ANALYSIS, Answer, InputError, Problem
from reportgen.models.family import Family
from reportgen.models.likelihood.categorical import MAX_LEVELS, read_multinomial, read_ordinal
from reportgen.models.likelihood.counts import read_counts
from reportgen.models.likelihood.cox import read_cox
from reportgen.models.likelihood.family import likelihood_family
from reportgen.models.likelihood.law import Law
from reportgen.models.likelihood.logistic import read_logistic
from reportgen.models.linear.family import LINEAR
from reportgen.models.study import Study
from reportgen.spec.analyses import FamilyOptions, InferenceOptions
from reportgen.spec.families import check_family
from reportgen.terms.tree import ColumnName, unnamed

_LAWS: dict[str, Callable[[Study, FamilyOptions, Term, Sample], Law]] = {
    "logistic": read_logistic,
    "ordinal": read_ordinal,
    "multinomial": read_multinomial,
    "cox": read_cox,
    "poisson": read_counts,
    "negative_binomial": read_counts,
}


def further_terms(study: Study, options: InferenceOptions) -> list[Term]:
    """What a family reads besides the response, and so needs complete."""
    return study.terms(options.further_variables) if isinstance(options, FamilyOptions) else []


def choose_family(study: Study, options: InferenceOptions, response: Term, sample: Sample) -> Family:
    if not isinstance(options, FamilyOptions):
        return LINEAR
    name = options.family or _implied(options, response, sample)
    problems = [
        Problem(breach.message, hint=breach.hint, quote=str(breach.path[0]))
        for breach in check_family(options, name)
    ]
    if problems:
        raise InputError(*problems)
    return LINEAR if name == "linear" else likelihood_family(_LAWS[name](study, options, response, sample))


def _implied(options: FamilyOptions, response: Term, sample: Sample) -> str:
    if options.time:
        return "cox"
    body = unnamed(response.expression)
    if not isinstance(body, ColumnName) or not (variable := sample.scope.variable(body.name)).factor:
        return "linear"
    count = len(code_factor(sample, body.name).present)
    if 2 < count <= MAX_LEVELS:
        raise _question(response, count)
    return "logistic" if variable.values is None and count <= 2 else "linear"


def _question(response: Term, count: int) -> InputError:
    message = f"因变量“{response.name}”是分类变量，有{count}类，须写明模型的种类。"
    hint = "若要按等级计分作线性回归，请在 variables 中写 type: numeric（文字等级还要用 levels 写明顺序）。"
    answers = (
        Answer((THIS_ANALYSIS, "family"), "ordinal", "若各类有高低之分"),
        Answer((THIS_ANALYSIS, "family"), "multinomial", "若各类没有顺序"),
    )
    return InputError(Problem(message, hint=hint, quote=response.name, answers=answers))
