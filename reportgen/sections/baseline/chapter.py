"""The chapter of a `baseline` analysis."""

import re

from reportgen.document.text import literal
from reportgen.models.baseline import Baseline
from reportgen.sections.baseline.sentences import GroupWording, portrait, portrays_all
from reportgen.sections.baseline.table import baseline_table, screening_table
from reportgen.sections.contribution import Chapter, Contribution, Method, under_heading
from reportgen.sections.description.associations import methods_used, word_methods
from reportgen.wording.narrator import Narrator, paragraph

_OF_CHARACTERISTICS = re.compile("资料|基线|基本|一般|特征|单因素|均衡|平衡|描述|人口学|样本")


def _methods(narrator: Narrator, baseline: Baseline) -> list[Method]:
    used: set[str] = set()
    for entry in baseline.characteristics:
        used.add("counts" if not entry.described.summary else "medians" if entry.by_ranks else "means")
        if entry.association:
            used |= methods_used(entry.association, entry.by_ranks)
    judged = [entry for entry in baseline.characteristics if entry.normality]
    if not judged:
        if baseline.by or "medians" not in used:
            return word_methods(narrator, used)
        medians = Method("description", narrator.say("methods.baseline.medians"))
        return [medians, *word_methods(narrator, used - {"medians"})]
    is_large = any(entry.is_large for entry in judged)
    test = narrator.say("methods.baseline.large" if is_large else "methods.baseline.shapiro_wilk")
    key = "methods.baseline.by_group" if baseline.by else "methods.baseline.overall"
    forms = {entry.by_ranks for entry in judged}
    # The rule is given in full only where both of its branches were taken, in this table or another.
    branch = {frozenset([True]): ".skewed", frozenset([False]): ".normal"}.get(frozenset(forms), "")
    shared = (("test", test), ("branch", literal(branch)))
    rule = Method(
        "description", narrator.say(key + branch, test=test), True, shared_key=key, shared_names=shared
    )
    key = "methods.baseline.except"
    exceptions = [
        Method(
            "description",
            narrator.say(key, variables=name),
            shared_key=key,
            shared_names=(("variables", name),),
        )
        for entry in baseline.characteristics
        if entry.described.summary and not entry.normality
        for name in [narrator.names(entry.described.term.expression).text]
    ]
    return [
        rule,
        *exceptions,
        *word_methods(narrator, used - {"means", "medians"}),
    ]


def word_screening_table(narrator: Narrator, baseline: Baseline, level: float) -> Contribution:
    """The candidates of a model by its outcomes, which the model's own section counts."""
    assert baseline.by and baseline.groups
    table = screening_table(narrator, baseline, level)
    differences = GroupWording(narrator, baseline, baseline.by, baseline.groups).differences()
    terms = [baseline.by, *(entry.described.term for entry in baseline.characteristics)]
    return Contribution(
        [*paragraph(differences, narrator.say("univariable.lead", table=table)), table],
        _methods(narrator, baseline),
        variables=[(term.expression, "other") for term in terms],
    )


def word_baseline(baseline: Baseline, narrator: Narrator) -> Chapter:
    table = baseline_table(narrator, baseline)
    terms = [entry.described.term for entry in baseline.characteristics]
    # 两组疗效比较 is a result of the study, and no preparation for one.
    compares_outcomes = bool(baseline.by and baseline.title) and not _OF_CHARACTERISTICS.search(
        baseline.title
    )
    if baseline.by and baseline.groups:
        terms.append(baseline.by)
        wording = GroupWording(narrator, baseline, baseline.by, baseline.groups)
        text = paragraph(wording.sizes(), wording.differences(), narrator.say("baseline.lead", table=table))
        brief = GroupWording(narrator, baseline, baseline.by, baseline.groups, is_brief=True)
        finding = brief.differences(with_all=compares_outcomes)
        finding = finding if compares_outcomes else narrator.say("finding.univariable") + finding
    else:
        clauses = portrait(narrator, baseline)
        cases = narrator.cases(baseline.sample.size)
        among = narrator.say("frequency.among", cases=cases) if portrays_all(baseline) else ()
        text = paragraph(narrator.say("baseline.portrait", among=among, clauses=clauses, table=table))
        finding = narrator.say("finding.described", findings=clauses)
    content = Contribution(
        [*text, table],
        _methods(narrator, baseline),
        findings=[finding],
        variables=[(term.expression, "other") for term in terms],
    )
    has_gaps = any(entry.described.missing for entry in baseline.characteristics)
    return Chapter(
        narrator.say("title.baseline"),
        under_heading(narrator, "baseline", content),
        [((), baseline.sample)],
        # Cases without a group are counted among those left out; the table's note counts the other gaps.
        uses_valid_rows=has_gaps and not baseline.sample.dropped_rows,
        is_preliminary=not compares_outcomes,
        crude=[(baseline.by.expression, ())] if baseline.by and compares_outcomes else (),
    )
