"""The paragraph of limitations, with which the conclusion ends."""

import math
import re
from collections.abc import Sequence

from reportgen.design.computed import Shift
from reportgen.document.nodes import Block
from reportgen.document.text import Text, plain
from reportgen.sections.blocks import as_one_sentence
from reportgen.sections.data_and_methods.making import printed_variables
from reportgen.sections.panel.extent import unit_name
from reportgen.sections.review.rows import many_incomplete
from reportgen.sections.titles import Titled
from reportgen.terms.tree import Call, column_names, logged
from reportgen.wording.catalogue import join
from reportgen.wording.lists import in_turn
from reportgen.wording.narrator import Narrator, paragraph

Concerned = dict[str, tuple[Text, list[Titled]]]  # each limitation by its words, with its analyses

# These say themselves what they are about.
_SELF_EVIDENT = (
    "limitation.validity",
    "caution.screening",
    "limitation.subgroups",
    "limitation.subgroups.thin",
    "limitation.roc.cutoff",
    "limitation.roc.models",
)
_OF_A_MODEL = re.compile("[OH]R|IRR|模型|回归|残差|系数")
_NOTABLE_LOSS = 0.1  # of the rows
_LONGEST_TITLE = 12  # characters


def _gaps(narrator: Narrator, analyses: Sequence[Titled]) -> list[Text]:
    """By the variables that the text knows. That a lag lacks the first period is no gap in the data."""
    whole = [own for own in analyses if not all(sample.exclusions for _, sample in own.chapter.samples)]
    notices = [caution.notice.values for _, caution in many_incomplete(narrator, whole, _NOTABLE_LOSS)]
    notices = notices or [caution.notice.values for _, caution in many_incomplete(narrator, analyses)]
    if any(3 * own["gaps"] < 2 * own["dropped"] for own in notices):  # no one variable is to blame
        return [narrator.say("limit.many_incomplete.spread")]
    least = 0.9 * min((own["gaps"] for own in notices), default=math.inf)
    samples = (sample for analysis in analyses for _, sample in analysis.chapter.samples)
    gapped = {variable.name for sample in samples for variable, gaps in sample.missing if gaps >= least}
    expressions = (
        expression for analysis in analyses for expression, _ in analysis.chapter.content.variables
    )
    names = dict.fromkeys(
        narrator.names(variable)
        for expression in (expressions if gapped else ())
        for variable in printed_variables(narrator, expression)
        if gapped.intersection(column_names(variable)) and not narrator.scope.rests_on(variable, Shift)
    )
    return [narrator.say("limit.many_incomplete", variables=list(names))] if names else []


def _fewest_clusters(analyses: Sequence[Titled]) -> int:
    """0 unless some model has too few."""
    notices = (caution.notice for own in analyses for caution in own.chapter.content.cautions)
    return min((own.values["clusters"] for own in notices if own.code == "few_clusters"), default=0)


def _merge_calibration(narrator: Narrator, concerned: Concerned) -> None:
    """The graver sentence says all that the milder one does."""
    graver, milder = (plain(narrator.say(f"logistic.limit.calibration{form}")) for form in ("", ".slight"))
    if graver in concerned and milder in concerned:
        concerned[graver][1].extend(concerned.pop(milder)[1])


def _merge_hazards(narrator: Narrator, concerned: Concerned) -> list[Text]:
    """Models that fail the same assumption on different terms share a sentence. That is returned."""
    opening = plain(narrator.say("cox.limit.proportional_hazards", terms="\n")).partition("\n")[0]
    keys = [key for key in concerned if opening and key.startswith(opening)]
    if len(keys) < 2:
        return []
    analyses = [own for key in keys for own in concerned.pop(key)[1]]
    variables = dict.fromkeys(variable for own in analyses for variable in own.chapter.content.drifting)
    text = narrator.say("cox.limit.proportional_hazards.several", terms=[*map(narrator.names, variables)])
    concerned[plain(text)] = text, analyses
    return [text]


def _merge_partial(narrator: Narrator, concerned: Concerned) -> None:
    """What holds of one table's models, and of some of another's, is said once of both."""
    for key, (text, own) in list(concerned.items()):
        partial = concerned.pop(plain(narrator.say("limit.in_some", limitation=text)), None)
        if partial and key in concerned:
            own.extend(analysis for analysis in partial[1] if analysis not in own)
            concerned[key] = partial[0], own


def _merge_linear_probability(
    narrator: Narrator, concerned: Concerned, concluding: Sequence[Titled]
) -> list[Text]:
    """Where the main model is one, its sentence does for all. That is returned."""
    for response in concluding[0].in_role("response")[:1] if concluding else ():
        text = narrator.say("limit.two_valued", response=narrator.names(response))
        if plain(text) in concerned:
            concerned.pop(plain(narrator.say("limit.linear_probability.some")), None)
            return [text]
    return []


def _merge_few_clusters(narrator: Narrator, concerned: Concerned, main: int, fewest: int) -> list[Text]:
    """Where the main model has few, one sentence does for all. That is returned."""
    some = plain(narrator.say("limit.few_clusters.some"))
    if (key := plain(narrator.say("limit.few_clusters", count=main))) not in concerned:
        if some in concerned:
            concerned[some] = narrator.say("limit.few_clusters.least", count=fewest), concerned[some][1]
        return []
    concerned.pop(some, None)
    text = narrator.say("limit.few_clusters" + ".fewer" * (fewest < main), count=main, fewest=fewest)
    concerned[key] = text, []
    return [text]


def _whose(narrator: Narrator, concerned: Sequence[Titled], analyses: Sequence[Titled]) -> Text:
    """By a short title, or else by a response that only those analyses have."""
    if len(concerned) == 1 and len(plain(concerned[0].mention)) <= _LONGEST_TITLE:
        return concerned[0].mention
    responses = {response for own in concerned for response in own.in_role("response")}
    response = responses.pop() if len(responses) == 1 else None
    modelled = [own for own in analyses if own.in_role("response")]
    rest = [own for own in modelled if response not in own.in_role("response")]
    if response and rest and (len(concerned) > 1 or len(concerned) + len(rest) == len(modelled)):
        unlogged = response.argument if isinstance(response, Call) and logged(response) else response
        key = (
            "conclusion.models_of"
            if len(concerned) + len(rest) == len(modelled)
            else "conclusion.some_models_of"
        )
        return narrator.say(key, response=concerned[0].chapter.endpoint or narrator.names(unlogged))
    if len(concerned) == 1:
        return concerned[0].mention
    are_models = all(own in modelled for own in concerned)
    return narrator.say("conclusion.some_models" + ".regressions" * are_models)


def _in_some_once(narrator: Narrator, texts: Sequence[Text]) -> list[Text]:
    """Limitations that follow one another share their 部分模型中."""
    lead = narrator.say("limit.in_some", limitation=())
    are_led = [bool(lead) and text[: len(lead)] == lead for text in texts]
    return [
        text[len(lead) :] if at and are_led[at] and plain(texts[at - 1]).startswith(plain(lead)) else text
        for at, text in enumerate(texts)
    ]


def limitations(
    narrator: Narrator, analyses: Sequence[Titled], concluding: Sequence[Titled], general: Sequence[Text]
) -> list[Block]:
    """Each is said once. One that does not hold for all the findings says which analyses it concerns."""
    said = (text for analysis in analyses for text in analysis.chapter.content.limitations)
    selection = [text for text in said if plain(text).startswith("因资料不全")][:1]
    general = [*general, *_gaps(narrator, analyses), *selection]
    concerned: Concerned = {plain(text): (text, []) for text in general}
    for analysis in analyses:
        for text in dict.fromkeys(analysis.chapter.content.limitations):
            concerned.setdefault(plain(text), (text, []))[1].append(analysis)
    _merge_calibration(narrator, concerned)
    _merge_partial(narrator, concerned)
    general += _merge_hazards(narrator, concerned)
    general += _merge_linear_probability(narrator, concerned, concluding)
    general += _merge_few_clusters(
        narrator, concerned, _fewest_clusters(concluding[:1]), _fewest_clusters(analyses)
    )
    evident = [*general, *map(narrator.say, _SELF_EVIDENT)]
    evident += [narrator.say("limit.staggered", units=unit_name(narrator))] if narrator.scope.panel else []
    modelled = [analysis for analysis in concluding if analysis.in_role("response")]
    mentions = {analysis.mention for analysis in concluding}
    shared: list[Text] = []
    by_analyses: dict[Text, list[Text]] = {}
    for text, own in concerned.values():
        names = [analysis.mention for analysis in own]
        names_itself = plain(text).startswith(("中介模型", *map(plain, names[:1] if len(names) == 1 else ())))
        names_itself |= len(own) > 2 and plain(text).startswith("部分模型")
        names_itself |= own == modelled and bool(_OF_A_MODEL.search(plain(text)))
        if text in evident or names_itself or len(analyses) == 1 or (mentions and mentions <= set(names)):
            shared.append(text)
        else:
            # One about some of a table's columns must tell which table.
            is_of_columns = plain(text).startswith(("就", "部分模型"))
            whose = join([[*names]]) if is_of_columns else _whose(narrator, own, analyses)
            by_analyses.setdefault(whose, []).append(text)
    particular = [
        narrator.say(
            "conclusion.within" + ".some" * plain(texts[0]).startswith("部分模型"),
            analyses=whose,
            limitations=as_one_sentence(_in_some_once(narrator, texts)),
        )
        for whose, texts in by_analyses.items()
    ]
    if len(concerned) > 1:
        return paragraph(narrator.say("conclusion.cautions"), *in_turn(narrator, [*shared, *particular]))
    return paragraph(*(narrator.say("conclusion.caution", caution=text) for text in (*shared, *particular)))
