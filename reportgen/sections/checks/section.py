"""The section on a model's checks, and their full account on the review sheet."""

from reportgen.document.nodes import Block
from reportgen.document.text import Text
from reportgen.models.diagnosis import Diagnosis
from reportgen.sections.blocks import as_one_sentence
from reportgen.sections.checks.influence import flagged_rows, refit_sentences
from reportgen.sections.checks.residuals import case_listing, residual_figures
from reportgen.sections.checks.table import check_names, checks_explained, checks_table, condition_indices
from reportgen.sections.contribution import Contribution, Method, under_heading
from reportgen.sections.likelihood import checks as likelihood
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import join
from reportgen.wording.lists import either
from reportgen.wording.narrator import paragraph

_ASSUMPTIONS = ("intercept", "linearity", "independence", "normality", "variance")


def _assumptions(context: ModelContext, diagnosis: Diagnosis, with_evidence: bool) -> list[Text]:
    by_verdict: dict[str, list[tuple[Text, Text]]] = {}
    for aspect in _ASSUMPTIONS:
        check = diagnosis.checks.get(aspect)
        # Neighbours in the file may be unrelated although the rows of a cluster are not.
        is_moot = aspect == "independence" and context.model.setup.cluster_count
        if check and not (is_moot and check.verdict == "passed"):
            name, departure = (context.say(f"{key}.{aspect}") for key in ("assumption", "departure"))
            if with_evidence and check.test:
                evidence = check_names(context.narrator, check)
                name, departure = (
                    context.say("diagnostics.tested", name=text, **evidence) for text in (name, departure)
                )
            by_verdict.setdefault(check.verdict, []).append((name, departure))
    verdicts = ("failed", "robust", "minor", "slight", "passed", "clustered")
    departures = {key: [departure for _, departure in own] for key, own in by_verdict.items()}
    return [
        context.say(
            f"diagnostics.{key}",
            aspects=[name for name, _ in by_verdict[key]],
            departures=either(departures[key]) if key == "passed" else join(departures[key], "、"),
        )
        for key in verdicts
        if key in by_verdict
    ]


def _slight_departures(context: ModelContext, diagnosis: Diagnosis) -> list[Text]:
    """What the text has admitted is also a limitation, though no warning."""
    departures = [
        context.say(f"departure.{aspect}")
        for aspect in ("linearity", "variance")  # autocorrelation rests on an order that may mean nothing
        if (check := diagnosis.checks.get(aspect)) and check.verdict in ("slight", "minor")
    ]
    return [context.say("limit.slight", departures=join(departures, "、"))] if departures else []


def passed_collinearity(context: ModelContext) -> Text:
    """For a style without a section of checks, whose readers ask about this one."""
    diagnosis = context.appraisal.diagnosis
    check = diagnosis.checks.get("collinearity") if diagnosis and not context.model.law else None
    is_told = check and check.verdict == "passed" and len(context.model.groups) > 2
    is_told = is_told and all(
        group.is_simple for group in context.model.groups
    )  # or the VIF would omit some terms
    return collinearity_sentence(context, diagnosis) if diagnosis and is_told else ()


def collinearity_sentence(context: ModelContext, diagnosis: Diagnosis) -> Text:
    """By the table's own VIFs where those are the ones judged, or tell the same."""
    if (check := diagnosis.checks.get("collinearity")) is None:
        return ()
    largest = max((slope.vif for slope in context.linear.slopes.values()), default=0)
    is_plain = context.design.intercept and all(group.is_simple for group in context.model.groups)
    agrees = 0 < largest <= diagnosis.limits["vif"] if check.verdict == "passed" else check.name == "vif"
    if is_plain and agrees:
        measure = context.say("diagnostics.vif", value=context.narrator.numbers.statistic(largest))
    else:
        measure = context.say(
            "diagnostics.variable_vif", value=context.narrator.numbers.statistic(check.statistic)
        )
    if context.model.setup.effects:  # so that it can be lower than the correlations suggest
        measure = context.say("diagnostics.within_effects") + measure
    return context.say(f"diagnostics.collinearity.{check.verdict}", measure=measure)


def _remarkable_cases(context: ModelContext, diagnosis: Diagnosis) -> Text:
    narrator = context.narrator
    outliers, influential = len(diagnosis.outliers), len(diagnosis.influential)
    if not outliers and not influential:
        return () if diagnosis.checks["outliers"].test is None else context.say("diagnostics.no_outliers")
    counted = (
        context.say("diagnostics.outliers" + ".kept" * (not influential), count=outliers) if outliers else ()
    )
    is_same = set(diagnosis.outliers.tolist()) == set(diagnosis.influential.tolist())
    key = "diagnostics.these" if is_same else "diagnostics.influential"
    is_dominant = "influence" in diagnosis.failures and not (diagnosis.refit and diagnosis.refit.shifts)
    rows = context.say(key, cases=narrator.cases(influential))
    return counted + refit_sentences(context, diagnosis, rows, with_move=is_dominant)


def review_checks(context: ModelContext, explained: bool = True) -> list[Block]:
    if (diagnosis := context.appraisal.diagnosis) is None:
        return []
    if context.model.law:
        return likelihood.review_checks(context, diagnosis)
    table = checks_table(context, diagnosis)
    lead = paragraph(context.say("diagnostics.lead", table=table))
    if context.model.is_transformed:
        return [*lead, table]
    return [
        *lead,
        table,
        *(checks_explained(context, diagnosis) if explained else ()),
        *flagged_rows(context, diagnosis),
    ]


def report_checks(context: ModelContext) -> Contribution:
    """Hiding the section hides no failed check: that stands among the limitations."""
    if (diagnosis := context.appraisal.diagnosis) is None:
        return Contribution()
    if context.model.law:
        return likelihood.report_checks(context, diagnosis)
    sentences: list[Text] = []
    tables = [checks_table(context, diagnosis)] if context.shows("checks_table") else []
    if context.model.is_transformed:
        if context.shows("diagnostics"):
            sentences.append(collinearity_sentence(context, diagnosis))
        sentences += [context.say("diagnostics.lead", table=table) for table in tables]
        return Contribution([*paragraph(*sentences), *tables], review=review_checks(context))
    if context.shows("diagnostics"):
        sentences.append(collinearity_sentence(context, diagnosis))
        sentences.append(as_one_sentence(_assumptions(context, diagnosis, with_evidence=not tables)))
        sentences.append(() if context.shows("influence") else _remarkable_cases(context, diagnosis))
    sentences += [context.say("diagnostics.lead", table=table) for table in tables]
    mentions, figures = residual_figures(context, diagnosis)
    is_told = context.shows("diagnostics") or bool(diagnosis.failures)
    return under_heading(
        context.narrator,
        "diagnostics",
        Contribution(
            [*paragraph(*sentences, *mentions), *tables, *figures],
            methods=[Method("checks", context.say("methods.diagnostics"))] if is_told else [],
            limitations=_slight_departures(context, diagnosis) if context.shows("diagnostics") else [],
            review=review_checks(context),
        ),
        flagged_rows(context, diagnosis) if context.shows("influence") else [],
        condition_indices(context) if context.shows("collinearity") else [],
        case_listing(context, diagnosis) if context.shows("cases") else [],
    )
