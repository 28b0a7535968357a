"""Linear regression, with optional screening, selection and prediction."""

from dataclasses import dataclass

from reportgen.analyses import univariable
from reportgen.analyses.contract import Presentation, Record, Study, shown_parts
from reportgen.analyses.model.diagnosis import Diagnosis, diagnose
from reportgen.analyses.model.fitting import Model, fit_model, kept_terms, read_errors
from reportgen.analyses.model.new_rows import rows_from_file, rows_from_spec
from reportgen.analyses.model.prediction import Prediction, Solution, predict, solve
from reportgen.analyses.model.records import model_record, prediction_records, solution_record
from reportgen.analyses.parts.diagnostics import report_diagnostics
from reportgen.analyses.parts.overview import report_overview
from reportgen.analyses.parts.prediction import report_predictions
from reportgen.analyses.parts.results import model_kind, report_model
from reportgen.analyses.parts.selection import report_selection
from reportgen.analyses.parts.view import View, listing
from reportgen.analyses.parts.worked import report_worked_steps
from reportgen.design.matrix import Design, build_design
from reportgen.design.sample import select_rows
from reportgen.document.nodes import Section
from reportgen.errors import refuse
from reportgen.spec.analyses import RegressionOptions
from reportgen.wording.catalogue import Value
from reportgen.wording.numbers import probability
from reportgen.wording.voice import Voice, paragraph


@dataclass(frozen=True, eq=False)
class Result:
    options: RegressionOptions
    candidates: Design
    model: Model
    diagnosis: Diagnosis | None
    screening: univariable.Associations | None
    predictions: tuple[Prediction, ...]
    solutions: tuple[Solution, ...]
    describes_data: bool


def compute(options: RegressionOptions, study: Study) -> Result:
    response, *terms = study.terms([options.y, *options.x])
    errors, kept = read_errors(study, options), kept_terms(study, options.keep, terms)
    sample = select_rows(study.scope, [response, *terms], study.filters(options.filter), errors.variables)
    design = candidates = build_design(sample, response, terms, options.intercept)
    screening = None
    if options.screen is not None:
        screening = univariable.associate(sample, response, terms, study.alpha)
        terms = [each.term for each in screening.items if each.term in kept or each.passes(options.screen)]
        design = build_design(sample, response, terms, options.intercept)
    if not terms and not options.intercept:
        raise refuse(
            "没有自变量通过单因素筛选，模型又不含常数项。", "请放宽 screen，或保留常数项。", quote="screen"
        )
    model = fit_model(design, options, kept, errors, study.alpha)
    predictions: tuple[Prediction, ...] = ()
    if isinstance(options.predict, str):
        predictions = predict(model, rows_from_file(model, study.open_data(options.predict)))
    elif options.predict:
        predictions = predict(model, rows_from_spec(model, options.predict))
    solutions = tuple(solve(model, entry) for entry in options.solve)
    return Result(
        options,
        candidates,
        model,
        diagnose(model, study.rows_are_ordered(options)),
        screening,
        predictions,
        solutions,
        study.leaves_description_to(options),
    )


def record(result: Result) -> Record:
    model = result.model
    return model_record(model, result.diagnosis) | {
        "predictions": prediction_records(model, result.predictions),
        "solutions": [solution_record(model, solution) for solution in result.solutions],
        "screening": univariable.association_records(result.screening) if result.screening else [],
    }


def _screening(result: Result, view: View, presentation: Presentation) -> list[Section]:
    voice, level = view.voice, result.options.screen
    if result.screening is None or level is None:
        return []
    blocks = univariable.association_blocks(voice, result.screening, presentation, level)
    presentation.methods.append(voice.say("methods.screen", level=probability(level)))
    if not result.model.inference.is_classical:
        presentation.methods.append(voice.say("methods.screen_errors"))
    passed = [each.term for each in result.screening.items if each.passes(level)]
    forced = [term for term in result.model.design.terms if term not in passed]
    sentences = []
    for key, terms in (("passed", passed), ("kept", forced)):
        names: list[Value] = [voice.names(term.expression) for term in terms]
        sentences.append(
            voice.say(f"screen.{key}", level=probability(level), predictors=listing(voice, names))
            if terms
            else ()
        )
    if not passed:
        sentences.insert(0, voice.say("screen.none", level=probability(level)))
    elif not result.model.selection:
        presentation.cautions.append(voice.say("caution.screening"))
    return voice.section("univariable", [*blocks, *paragraph(*sentences)])


def present(result: Result, voice: Voice) -> Presentation:
    options, model = result.options, result.model
    view = View(voice, model, shown_parts(voice.style, options))
    title = voice.say(f"title.{model_kind(model)}", response=view.response)
    presentation = Presentation(options.id, title, samples=[((), model.design.sample)])
    presentation.sections += [
        *(report_overview(view, result.candidates, presentation) if result.describes_data else []),
        *_screening(result, view, presentation),
        *report_selection(view, options, presentation),
        *voice.section(
            "multivariable" if result.screening else "regression", report_model(view, presentation)
        ),
        *report_diagnostics(view, result.diagnosis, presentation),
        *report_predictions(view, result.predictions, result.solutions, presentation),
        *report_worked_steps(view),
    ]
    return presentation
