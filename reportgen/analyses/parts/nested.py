"""Sentences for models that grow step by step."""

from collections.abc import Sequence

from reportgen.analyses.contract import Presentation
from reportgen.analyses.model.fitting import Change
from reportgen.analyses.parts.findings import coefficient_findings, model_cautions
from reportgen.analyses.parts.interpretation import interpret_coefficients
from reportgen.analyses.parts.joint_effects import word_effect
from reportgen.analyses.parts.results import joint_effects, optional_tables, register_model
from reportgen.analyses.parts.tables import coefficient_table
from reportgen.analyses.parts.view import View
from reportgen.design.structure import Family
from reportgen.document.nodes import Block
from reportgen.document.text import Text
from reportgen.wording.catalogue import Value
from reportgen.wording.voice import paragraph


def change_evidence(view: View, change: Change) -> Text:
    voice = view.voice
    tested = voice.f_evidence(change.test, "evidence.f_change") if change.test else ()
    return voice.say(
        "evidence.change" if tested else "evidence.change_untested",
        r2=voice.numbers.r2(change.r2),
        test=tested,
    )


def change_sentence(view: View, change: Change | None, number: int, predictors: Value) -> Text:
    model, voice = view.model, view.voice
    test = change.test if change else model.inference.overall_test
    verdict = "untested" if test is None else "significant" if model.passes(test) else "insignificant"
    evidence = change_evidence(view, change) if change else view.test_evidence(test) if test else ()
    return voice.say(
        f"hierarchical.{'later' if change else 'first'}.{verdict}",
        number=number,
        predictors=predictors,
        response=view.response,
        percent=voice.numbers.percent(change.r2 if change else model.fit.r2),
        evidence=evidence,
    )


def final_model(
    view: View,
    number: int,
    presentation: Presentation,
    worded_elsewhere: Sequence[Family] = (),
    notes: Sequence[Value] = (),
) -> list[Block]:
    """The last model's own verdict and coefficients. Its table adds t, P and intervals to the common one."""
    model, voice = view.model, view.voice
    register_model(view, presentation)
    presentation.cautions += model_cautions(view)
    test = model.inference.overall_test
    if test is None:
        overall = (
            voice.say("regression.perfect_brief", response=view.response) if model.fit.is_perfect else ()
        )
    else:
        overall = voice.say(
            "hierarchical.final.significant" if model.passes(test) else "hierarchical.final.insignificant",
            number=number,
            response=view.response,
            percent=voice.numbers.percent(model.fit.r2),
            evidence=view.test_evidence(test),
        )
    tables = (
        [coefficient_table(view, "final_coefficients", notes, number)]
        if "standardized" in view.shown and voice.style.coefficient_table != "stacked"
        else []
    )
    worded = [
        word_effect(view, effect) for effect in joint_effects(model) if effect.family not in worded_elsewhere
    ]
    presentation.findings += coefficient_findings(view, [each.finding for each in worded])
    pointers = [voice.say("regression.coefficients", table=table) for table in tables]
    return [
        *paragraph(overall, *pointers, *interpret_coefficients(view)),
        *tables,
        *(block for each in worded for block in each.blocks),
        *optional_tables(view),
    ]
