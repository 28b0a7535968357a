"""调节效应: whether one variable's slope depends on another."""

from dataclasses import dataclass

import numpy as np

from reportgen.analyses.contract import Presentation, Record, Study, shown_parts
from reportgen.analyses.model.diagnosis import Diagnosis, diagnose
from reportgen.analyses.model.effects import (
    Interaction,
    Region,
    atom_grid,
    describe_family,
    johnson_neyman,
    slope_contrasts,
)
from reportgen.analyses.model.fitting import Change, Model, enter_nested, read_errors
from reportgen.analyses.model.records import change_record, estimate_record, model_record
from reportgen.analyses.parts.changes import bearers
from reportgen.analyses.parts.diagnostics import report_diagnostics
from reportgen.analyses.parts.figures import chart_figure, slopes_figure
from reportgen.analyses.parts.findings import overall_finding
from reportgen.analyses.parts.interactions import (
    condition_label,
    focal_level,
    interaction_names,
    slope_finding,
    word_slopes,
)
from reportgen.analyses.parts.nested import change_evidence, final_model
from reportgen.analyses.parts.results import dependent_sentence
from reportgen.analyses.parts.side_by_side import nested_table, sharing_formats
from reportgen.analyses.parts.view import View, listing
from reportgen.design.matrix import build_design
from reportgen.design.sample import select_rows
from reportgen.design.scope import Term
from reportgen.design.structure import Family
from reportgen.document.nodes import Block, Figure
from reportgen.document.text import Text
from reportgen.errors import refuse
from reportgen.plots.chart import DOTTED, Axis, Band, Chart, Curve, Guide, Layer
from reportgen.spec.analyses import ModerationOptions
from reportgen.terms.tree import Binary, Call, Column, Expression, column_names, multiplicands, unnamed
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import with_unit
from reportgen.wording.voice import Voice, paragraph


@dataclass(frozen=True, eq=False)
class Result:
    options: ModerationOptions
    models: tuple[Model, ...]  # without the product, and with it
    change: Change
    interaction: Interaction
    family: Family  # the model's own entry for the interaction's terms
    regions: tuple[Region, ...]
    diagnosis: Diagnosis | None


def compute(options: ModerationOptions, study: Study) -> Result:
    response, focal, moderator, *controls = study.terms(
        [options.y, options.x, options.moderator, *options.control]
    )
    for term in (focal, moderator):
        others = (each.expression for each in (focal, moderator, *controls) if each is not term)
        if len(multiplicands(term.expression)) > 1 and len(column_names(term.expression)) > 1:
            raise refuse(f"“{term.name}”已是乘积项。", "更高阶的交互请写成普通的回归分析。", quote=term.name)
        if shared := set(column_names(term.expression)) & set(column_names(*others)):
            hint = "自变量、调节变量和控制变量须各不相同；含平方项等的模型请写成普通的回归分析。"
            raise refuse(f"“{min(shared)}”出现了不止一次。", hint, quote=term.name)
    errors, scope = read_errors(study, options), study.scope
    sample = select_rows(
        scope, [response, focal, moderator, *controls], study.filters(options.filter), errors.variables
    )
    atoms = tuple(
        unnamed(term.expression) if scope.factor(term.expression) else term.expression
        for term in (focal, moderator)
    )
    main = [
        Term(term.name, Call("center", atom) if options.center and not scope.factor(atom) else atom)
        for term, atom in zip((focal, moderator), atoms, strict=True)
    ]
    product = Term(f"{focal.name} * {moderator.name}", Binary("*", main[0].expression, main[1].expression))
    terms = [*controls, *main, product]
    design = build_design(sample, response, terms)
    models = enter_nested(design, [len(terms) - 1, len(terms)], errors, study.alpha)
    model = models[-1]
    if lost := [
        design.regressors[column]
        for column in model.dependent
        if design.regressors[column].term not in controls
    ]:
        hint = "常见的原因是某个变量取值不变、某种水平组合没有记录，或它与控制变量完全相关。"
        raise refuse(f"“{lost[0].term.name}”与其他各项线性相关，调节效应无法估计。", hint, quote="moderator")
    (family,) = (each for each in model.families if product in each.terms)
    interaction = describe_family(model, Family(design, family.terms, family.columns, atoms), atoms[0])
    assert isinstance(interaction, Interaction)
    return Result(
        options,
        models,
        model.change_from(models[0]),
        interaction,
        family,
        johnson_neyman(model, interaction),
        diagnose(model, study.rows_are_ordered(options)),
    )


def record(result: Result) -> Record:
    interaction, design = result.interaction, result.family.design

    def level(variable: Expression, index: float | None) -> str | None:
        return (
            design.codings[variable.name].names[int(index)]
            if isinstance(variable, Column) and index is not None
            else None
        )

    slopes = [
        {
            "at": level(interaction.moderator, each.condition.value)
            if each.condition.kind == "level"
            else each.condition.value,
            "level": level(interaction.focal, each.level),
            **estimate_record(each.estimate),
        }
        for each in interaction.slopes
    ]
    regions = [
        {"low": each.low, "high": each.high, "sign": each.sign, "share": each.share}
        for each in result.regions
    ]
    return model_record(result.models[-1], result.diagnosis) | {
        "change": change_record(result.change),
        "slopes": slopes,
        "johnson_neyman": regions,
    }


def _slope_name(view: View, interaction: Interaction) -> Text:
    voice, focal = view.voice, interaction.focal
    if levels := focal_level(view, interaction, interaction.slopes[0]):
        return voice.say("moderation.difference", **bearers(voice, focal, levels[0], levels[1:]))
    return voice.say("moderation.slope", predictor=voice.names(focal))


def _region_figure(view: View, result: Result) -> Figure:
    voice, interaction = view.voice, result.interaction
    grid = atom_grid(interaction.family, interaction.moderator, 60)
    slope, margin, _ = view.model.inference.bands(slope_contrasts(interaction, grid))
    layers: tuple[Layer, ...] = (
        Band(grid, slope - margin, slope + margin, voice.say("legend.confidence")),
        Guide(0),
        *(Guide(region.low, vertical=True, dashes=DOTTED) for region in result.regions[1:]),
        Curve(grid, slope, legend=voice.say("legend.estimate")),
    )
    names: dict[str, Value] = {
        "predictor": voice.names(interaction.focal),
        "moderator": voice.names(interaction.moderator),
    }
    chart = Chart(Axis(voice.axis(interaction.moderator)), Axis(_slope_name(view, interaction)), layers)
    notes = [voice.say("note.boundaries")] if len(result.regions) > 1 else []
    return chart_figure(
        voice, "johnson_neyman", [chart], notes, slope=_slope_name(view, interaction), **names
    )


def _regions(view: View, result: Result) -> list[Block]:
    voice, moderator = view.voice, result.interaction.moderator
    if not result.regions:
        return []
    shown = voice.numbers.column([result.regions[0].low, *(region.high for region in result.regions)])
    key = "moderation.region" if len(result.regions) > 1 else "moderation.everywhere"
    clauses = [
        voice.say(
            f"{key}.{('insignificant', 'positive', 'negative')[region.sign]}",
            low=shown(region.low),
            high=with_unit(shown(region.high), voice.names.unit(moderator)),
            percent=voice.numbers.percent(region.share),
        )
        for region in result.regions
    ]
    figure, subject = _region_figure(view, result), _slope_name(view, result.interaction)
    names: dict[str, Value] = {
        "predictor": voice.names(result.interaction.focal),
        "moderator": voice.names(moderator),
    }
    return [
        *paragraph(
            voice.say(
                "moderation.regions", clauses=join(clauses, "；"), figure=figure, slope=subject, **names
            )
        ),
        figure,
    ]


def _pattern(view: View, interaction: Interaction) -> Text:
    """How the slope changes, for a product that is significant."""
    voice, slopes = view.voice, interaction.slopes
    if slopes[0].level is not None or (slopes[0].condition.kind == "level" and len(slopes) > 2):
        return ()
    first, last = slopes[0].estimate, slopes[-1].estimate
    signs = {int(np.sign(each.value)) for each in (first, last) if each.is_significant(voice.alpha)}
    if len(signs) != 1:
        return (
            voice.say("moderation.pattern.opposite", **interaction_names(view, interaction)) if signs else ()
        )
    sign = signs.pop()
    grows = (last.value - first.value) * sign > 0
    values = interaction_names(view, interaction) | {
        "sign": voice.say("word.positive" if sign > 0 else "word.negative")
    }
    if slopes[0].condition.kind == "low":
        return voice.say("moderation.pattern.higher" if grows else "moderation.pattern.lower", **values)
    stronger = condition_label(view, interaction.moderator, slopes[-1 if grows else 0].condition)
    return voice.say("moderation.pattern.level", condition=stronger, **values)


def _directions(view: View, interaction: Interaction, pattern: Text) -> Text:
    """One sentence does where the slopes differ only in strength."""
    signs = {
        np.sign(each.estimate.value) * each.estimate.is_significant(view.voice.alpha)
        for each in interaction.slopes
    }
    return pattern if pattern and len(signs) == 1 else slope_finding(view, interaction)


def _product_evidence(view: View, change: Change) -> Text:
    columns = view.model.terms[view.model.design.terms[-1]].columns
    estimate = view.model.inference.coefficients[columns[0]]
    if len(columns) > 1 or estimate.std_error is None:
        return change_evidence(view, change)
    own = view.evidence(estimate, view.formats, float(view.model.betas[columns[0]]))
    return view.voice.say("moderation.evidence", coefficient=own, change=change_evidence(view, change))


def present(result: Result, voice: Voice) -> Presentation:
    options, interaction = result.options, result.interaction
    centred: dict[Expression, Expression] = {
        Call("center", atom): atom for atom in interaction.family.numeric if options.center
    }
    voice = voice.printing(centred)
    views = sharing_formats(
        [View(voice, model, shown_parts(voice.style, options)) for model in result.models]
    )
    view, names = views[-1], interaction_names(views[-1], interaction)
    presentation = Presentation(
        options.id, voice.say("title.moderation", **names), samples=[((), view.model.design.sample)]
    )
    presentation.methods.append(voice.say("methods.moderation"))
    if result.regions:
        presentation.methods.append(voice.say("methods.johnson_neyman"))
    centring = (
        voice.say("moderation.centred", variables=[voice.names(atom) for atom in centred.values()])
        if centred
        else ()
    )
    controls: list[Value] = [voice.names(term.expression) for term in view.model.design.terms[:-3]]
    table = nested_table(views, [None, result.change], "moderation", [centring])
    test = result.change.test
    verdict = "untested" if test is None else "significant" if view.model.passes(test) else "insignificant"
    pattern = _pattern(view, interaction) if verdict == "significant" else ()
    lead = paragraph(
        voice.say(
            "moderation.lead_controlled" if controls else "moderation.lead",
            predictor=voice.names(interaction.focal),
            moderator=voice.names(interaction.moderator),
            response=view.response,
            controls=listing(voice, controls),
            table=table,
        ),
        centring,
        dependent_sentence(view),
        voice.say("moderation.overall_insignificant") if view.model.is_insignificant else (),
        voice.say(f"moderation.{verdict}", evidence=_product_evidence(view, result.change), **names),
    )
    presentation.findings.append(overall_finding(view))
    if test and not view.model.is_insignificant:
        presentation.findings += [
            voice.say(f"finding.moderation_{verdict}", r2=voice.numbers.r2(result.change.r2), **names),
            _directions(view, interaction, pattern) if verdict == "significant" else (),
        ]
    sentences, tables = word_slopes(view, interaction, with_table=True)
    figures = [figure] if "fit_plot" in view.shown and (figure := slopes_figure(view, interaction)) else []
    pointers = [voice.say("moderation.figure", figure=figure) for figure in figures]
    caveat = voice.say("moderation.descriptive") if verdict == "insignificant" else ()
    slopes = [*paragraph(*sentences, pattern, caveat, *pointers), *tables, *figures, *_regions(view, result)]
    presentation.sections += [
        *voice.section(
            "moderation", [*lead, table, *final_model(view, 2, presentation, [result.family], [centring])]
        ),
        *voice.section("slopes", slopes),
        *report_diagnostics(view, result.diagnosis, presentation),
    ]
    return presentation
