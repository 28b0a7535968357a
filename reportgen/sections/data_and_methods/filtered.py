"""Who was collected, and whom a filter kept or left out."""

import re

from reportgen.design.sample import Exclusion, Sample, exclusion
from reportgen.document.text import Text, literal, plain
from reportgen.sections.conditions import condition_text, negated
from reportgen.sections.events import is_unwelcome
from reportgen.sections.groups import is_denial, short_group_name
from reportgen.sections.panel.extent import extent_clause
from reportgen.terms.tree import ColumnName, Condition, LevelTest, column_names
from reportgen.wording.lists import either
from reportgen.wording.narrator import Narrator
from reportgen.wording.subjects import counts_people

Clauses = tuple[Text, ...]


def _of_those(narrator: Narrator, key: str, condition: Condition, **counts: int) -> Text:
    """A level that ends in 者 names the cases by itself, and takes no second one."""
    text = condition_text(narrator, condition)
    if not plain(text).endswith(("者", "为存活", "为死亡")) or narrator.style.is_stacked:
        return narrator.say(key, condition=text, **counts)
    words = (
        plain(text).partition("为")[2]
        if isinstance(condition, LevelTest) and condition.equal
        else plain(text)
    )
    return narrator.say(key, condition=words.removesuffix("者"), **counts)


def _picks_cases(narrator: Narrator, condition: Condition) -> bool:
    """编号≠60 means nothing to a reader."""
    labels = (plain(narrator.names(ColumnName(name)).text) for name in column_names(condition))
    return all(re.search("(?i)[编序]号$|^id$", label) for label in labels)


def _kept(narrator: Narrator, key: str, kept: Exclusion) -> Clauses:
    """A filter that removes nobody goes unsaid."""
    if not kept.failed and not kept.undecided:
        return ()
    if not kept.failed:
        return (_undecided(narrator, "cases.only_gaps", kept),)
    if key == "cases.subsample" and _picks_cases(narrator, kept.condition):
        return (narrator.say("cases.picked", count=kept.failed + kept.undecided, n=kept.kept),)
    clause = _of_those(narrator, key, kept.condition, n=kept.kept)
    return (clause + _undecided(narrator, "cases.undecided", kept),)


def _undecided(narrator: Narrator, key: str, kept: Exclusion) -> Text:
    if not kept.undecided:
        return ()
    names = column_names(kept.condition)
    gapped = [name for name in names if narrator.scope.variable(name).has_gaps] or names
    variables = either([narrator.names(ColumnName(name)).text for name in gapped])
    return narrator.say(key, count=kept.undecided, variables=variables, n=kept.kept)


def _other_group(narrator: Narrator, condition: Condition) -> Text:
    """有感染者 or 死亡者, where the condition keeps the other of two levels."""
    if not isinstance(condition, LevelTest) or not (factor := narrator.scope.factor(condition.column)):
        return ()
    left_out = [own for at, own in enumerate(factor.levels) if (at == condition.level) != condition.equal]
    if len(factor.levels) != 2 or is_denial(left_out[0]):
        return ()
    if is_unwelcome(literal(left_out[0])):
        return narrator.say("group.others", levels=left_out[0])
    is_trait = any(map(is_denial, factor.levels))
    return short_group_name(narrator, condition.column, left_out[0]) if is_trait else ()


def excluded_clauses(narrator: Narrator) -> Clauses:
    """排除年龄<18岁者28例: people are counted by who was left out, where that is as plain to say."""
    scope = narrator.scope
    if not scope.report_filter or scope.panel or not counts_people(plain(narrator.say("word.counter"))):
        return ()
    kept = exclusion(scope.report_filter)
    if kept.failed and (others := _other_group(narrator, kept.condition)):
        clause = narrator.say("cases.excluded.group", group=others, count=kept.failed)
    elif kept.failed and (opposite := negated(kept.condition)):
        clause = _of_those(narrator, "cases.excluded", opposite, count=kept.failed)
    else:
        return ()
    return (clause + _undecided(narrator, "cases.excluded.missing", kept),)


def _panel_excluded(narrator: Narrator) -> Clauses:
    """Where the filter also meets gaps, both kinds of loss are counted, so that the numbers add up."""
    assert narrator.scope.report_filter
    kept = exclusion(narrator.scope.report_filter)
    if not (kept.failed and kept.undecided):
        return ()
    condition = condition_text(narrator, kept.condition)
    failed = narrator.say("cases.panel.failed", condition=condition, count=kept.failed)
    return (failed + _undecided(narrator, "cases.panel.undecided", kept),)


def collected_clauses(narrator: Narrator) -> Clauses:
    scope = narrator.scope
    key = "cases.total.people" if counts_people(plain(narrator.say("word.counter"))) else "cases.total"
    total = narrator.say(key, n=len(scope.row_numbers))
    kept = _kept(narrator, "cases.filter", exclusion(scope.report_filter)) if scope.report_filter else ()
    kept = excluded_clauses(narrator) or kept
    if scope.panel and kept:
        source = narrator.say("cases.panel.source", n=len(scope.row_numbers))
        return source, *(_panel_excluded(narrator) or kept), extent_clause(narrator, "cases.panel.filtered")
    return (extent_clause(narrator, "cases.panel"),) if scope.panel else (total, *kept)


def subsample_clauses(narrator: Narrator, sample: Sample) -> Clauses:
    clauses = tuple(
        clause for kept in sample.exclusions for clause in _kept(narrator, "cases.subsample", kept)
    )
    weighting = sample.scope.weighting
    if weighting is None or sample.scope.dataset is narrator.scope.dataset:
        return clauses
    # Frequencies that only this analysis has.
    shared = sample.scope.report_filter
    size = exclusion(shared).kept if shared else len(sample.scope.row_numbers)
    return narrator.say("cases.repeated", name=narrator.names(weighting.expression), n=size), *clauses
