"""分层回归: blocks of predictors entered in turn, on the same rows."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from reportgen.analyses.contract import Presentation, Record, Study, shown_parts
from reportgen.analyses.model.diagnosis import Diagnosis, diagnose
from reportgen.analyses.model.fitting import Change, Model, enter_nested, read_errors
from reportgen.analyses.model.records import change_record, model_record, sample_record
from reportgen.analyses.parts.diagnostics import report_diagnostics
from reportgen.analyses.parts.findings import overall_finding
from reportgen.analyses.parts.nested import change_sentence, final_model
from reportgen.analyses.parts.results import dependent_sentence
from reportgen.analyses.parts.side_by_side import nested_table, sharing_formats
from reportgen.analyses.parts.view import View, listing
from reportgen.design.matrix import build_design
from reportgen.design.sample import select_rows
from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.spec.analyses import HierarchicalOptions
from reportgen.wording.catalogue import Value
from reportgen.wording.voice import Voice, paragraph


@dataclass(frozen=True, eq=False)
class Result:
    options: HierarchicalOptions
    blocks: tuple[tuple[Term, ...], ...]
    models: tuple[Model, ...]
    changes: tuple[Change | None, ...]
    diagnosis: Diagnosis | None


def compute(options: HierarchicalOptions, study: Study) -> Result:
    response, *terms = study.terms([options.y, *(text for block in options.blocks for text in block)])
    errors = read_errors(study, options)
    sample = select_rows(study.scope, [response, *terms], study.filters(options.filter), errors.variables)
    ends = list(accumulate(map(len, options.blocks)))
    models = enter_nested(build_design(sample, response, terms), ends, errors, study.alpha)
    blocks = tuple(tuple(terms[start:end]) for start, end in pairwise([0, *ends]))
    changes = (None, *(larger.change_from(smaller) for smaller, larger in pairwise(models)))
    return Result(options, blocks, models, changes, diagnose(models[-1], study.rows_are_ordered(options)))


def record(result: Result) -> Record:
    last = result.models[-1]
    return {
        "sample": sample_record(last.design.sample),
        "models": [
            model_record(model, result.diagnosis if model is last else None)
            | {"change": change_record(change)}
            for model, change in zip(result.models, result.changes, strict=True)
        ],
    }


def present(result: Result, voice: Voice) -> Presentation:
    shown = shown_parts(voice.style, result.options)
    views = sharing_formats([View(voice, model, shown) for model in result.models])
    last = views[-1]
    presentation = Presentation(
        result.options.id,
        voice.say("title.hierarchical", response=last.response),
        samples=[((), last.model.design.sample)],
    )
    presentation.methods.append(voice.say("methods.hierarchical"))
    table = nested_table(views, result.changes, "hierarchical")
    names: list[Value] = [
        listing(voice, [voice.names(term.expression) for term in block]) for block in result.blocks
    ]
    steps = [
        change_sentence(view, change, number, block)
        for number, (view, change, block) in enumerate(zip(views, result.changes, names, strict=True), 1)
    ]
    presentation.findings.append(overall_finding(last))
    if not last.model.is_insignificant:
        presentation.findings += [
            _finding(view, change, block)
            for view, change, block in zip(views, result.changes, names, strict=True)
            if change
        ]
    lead = voice.say(
        "hierarchical.lead", response=last.response, count=len(views), n=last.model.fit.size, table=table
    )
    blocks = [
        *paragraph(lead, dependent_sentence(last), *steps),
        table,
        *final_model(last, len(views), presentation),
    ]
    presentation.sections += [
        *voice.section("hierarchical", blocks),
        *report_diagnostics(last, result.diagnosis, presentation),
    ]
    return presentation


def _finding(view: View, change: Change, predictors: Value) -> Text:
    if change.test is None:
        return ()
    key = "finding.block_adds" if view.model.passes(change.test) else "finding.block_adds_nothing"
    return view.voice.say(key, predictors=predictors, percent=view.voice.numbers.percent(change.r2))
