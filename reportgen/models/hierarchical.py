"""Blocks of predictors entered in turn, on the same rows."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise

from reportgen.design.scope import Term
from reportgen.models.appraisal import Appraisal, appraise, tabulate
from reportgen.models.model import Change, enter_nested
from reportgen.models.model_record import change_record, model_record
from reportgen.models.prepare import prepare
from reportgen.models.questions import read_questions
from reportgen.models.records import Record, sample_record
from reportgen.models.study import Study, shown_parts
from reportgen.spec.analyses import HierarchicalOptions, MediationOptions, ModerationOptions
from reportgen.terms.tree import column_names


@dataclass(frozen=True, eq=False)
class Hierarchy:
    options: HierarchicalOptions
    shown: frozenset[str]
    blocks: tuple[tuple[Term, ...], ...]
    appraisals: tuple[Appraisal, ...]  # only the last is read and checked
    changes: tuple[Change | None, ...]


def _with_implied_focus(study: Study, options: HierarchicalOptions) -> HierarchicalOptions:
    """The first block holds the controls if the hypotheses are all about later ones, or if it is
    what another analysis controls for."""
    first, *later = options.blocks
    if options.focus:
        return options

    def columns(texts: Iterable[str]) -> set[str]:
        return set(column_names(*(term.expression for term in study.terms(list(dict.fromkeys(texts))))))

    if options.hypotheses:
        are_controls = not columns(first) & columns(hypothesis.term for hypothesis in options.hypotheses)
    else:
        others = [
            own for own in study.analyses.values() if isinstance(own, MediationOptions | ModerationOptions)
        ]
        are_controls = columns(first) <= columns(text for own in others for text in own.control)
    focus = tuple(text for block in later for text in block)
    return options.model_copy(update={"focus": focus}) if are_controls else options


def compute_hierarchy(options: HierarchicalOptions, study: Study) -> Hierarchy:
    response, *terms = study.terms([options.y, *(text for block in options.blocks for text in block)])
    setup = prepare(study, options, response, terms)
    questions = read_questions(study, _with_implied_focus(study, options), [setup.design])
    ends = list(accumulate(map(len, options.blocks)))
    models = enter_nested(setup, ends)
    return Hierarchy(
        options,
        shown_parts(study.style, options),
        tuple(tuple(terms[start:end]) for start, end in pairwise([0, *ends])),
        (*(tabulate(model, questions.focus) for model in models[:-1]), appraise(models[-1], questions)),
        (None, *(larger.change_from(smaller) for smaller, larger in pairwise(models))),
    )


def hierarchy_record(result: Hierarchy) -> Record:
    last = result.appraisals[-1]
    return {
        "sample": sample_record(last.model.design.sample),
        "models": [
            model_record(appraisal, result.shown if appraisal is last else ())
            | {"change": change_record(change)}
            for appraisal, change in zip(result.appraisals, result.changes, strict=True)
        ],
    }
