"""Heterogeneity: the key coefficient in the groups of each split, with the test of their difference."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.document.text import Text, plain
from reportgen.evidence import Test
from reportgen.models.findings.values import Effect
from reportgen.models.robustness import key_effect
from reportgen.models.subsamples import Differences
from reportgen.sections.contribution import Contribution
from reportgen.sections.findings.differences import stronger_group
from reportgen.sections.findings.sizes import is_treatment, star_percent
from reportgen.sections.findings.table_column import (
    TableColumn,
    coefficient_clause,
    coefficient_name,
    concluded_name,
    left_out_of,
)
from reportgen.sections.groups import name_as_question
from reportgen.terms.tree import Comparison, Constant, LevelTest, column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import either
from reportgen.wording.narrator import VERDICTS, paragraph


@dataclass(frozen=True, eq=False)
class Split:
    columns: list[TableColumn]
    effects: list[Effect]
    test: Test
    stronger: dict[str, Value]

    @property
    def groups(self) -> list[Value]:
        return [column.subsample for column in self.columns]

    @property
    def is_uniform(self) -> bool:
        return len({effect.sign for effect in self.effects}) == 1


def find_splits(columns: Sequence[TableColumn], differences: Sequence[Differences]) -> list[Split]:
    """Empty unless all the columns share their key variable, and its difference is tested in every split."""
    any_family = columns[0].context.narrator.style.is_stacked
    effects = [
        key for column in columns if (key := key_effect(column.context.appraisal, any_family=any_family))
    ]
    if len(effects) < len(columns) or len({effect.variable for effect in effects}) > 1:
        return []
    splits = []
    for compared in differences:
        term = next((term for term in compared.tests if term.expression == effects[0].variable), None)
        if term is None:
            return []
        own = [columns[position] for position in compared.positions]
        keys = [effects[position] for position in compared.positions]
        splits.append(Split(own, keys, compared.tests[term], stronger_group(own, term)))
    # One more column may be the whole sample.
    return splits if len(columns) - sum(len(split.columns) for split in splits) <= 1 else []


def _question(split: Split) -> Text:
    """有无子女, where the columns are titled 有子女 and 无子女."""
    say, titles = split.columns[0].context.say, {plain(column.title) for column in split.columns}
    for title in titles if len(split.columns) == 2 else ():
        if titles == {title, "无" + title.removeprefix("有")} and title.startswith("有"):
            return say("group.whether_having", predictor=title[1:])
        if titles == {title, "未" + title}:
            return say("group.whether", predictor=title)
        if titles == {title, "非" + title}:
            return say("group.whether_being", predictor=title)
    return ()


def _basis(split: Split) -> Value:
    """The one variable by which the columns' filters part them, if there is one."""
    filters = [
        [step.condition for step in column.context.design.sample.exclusions] for column in split.columns
    ]
    parting = [own for conditions in filters for own in conditions if not all(own in f for f in filters)]
    variables = {
        own.column if isinstance(own, LevelTest) else own.left if isinstance(own, Comparison) else None
        for own in parting
    }
    variable = variables.pop() if len(variables) == 1 else None
    context = split.columns[0].context
    is_dummy = all(isinstance(own, Comparison) and own.right in (Constant(0), Constant(1)) for own in parting)
    return name_as_question(context.narrator, variable) if variable and not is_dummy else _question(split)


def _cuts_a_number(split: Split) -> bool:
    conditions = (
        step.condition for column in split.columns for step in column.context.design.sample.exclusions
    )
    has_limit = any(
        isinstance(own, Comparison) and own.operator in ("<", "<=", ">", ">=") for own in conditions
    )
    return has_limit and all(column.title for column in split.columns) and not _question(split)


def _difference(split: Split, prefix: str, *, is_repeat: bool = False) -> Text:
    context, p_value = split.columns[0].context, split.test.p_value
    if context.model.rejects(split.test):
        verdict = "stronger" if split.stronger else "differ"
    elif context.narrator.numbers.star_level(p_value):
        verdict = "marginal"
    else:
        verdict = "alike" if split.is_uniform or is_repeat else "yet_alike"
    level, p = star_percent(context, p_value), context.narrator.p(p_value)
    return context.say(f"{prefix}.{verdict}", level=level, p=p, **split.stronger)


def _estimates(split: Split) -> Text:
    context = split.columns[0].context
    numbers = context.narrator.numbers
    estimates = [effect.estimate for effect in split.effects if effect.estimate]
    levels = {numbers.star_level(estimate.p_value) for estimate in estimates}
    sign = split.effects[0].sign
    if split.is_uniform and (sign or len(levels) == 1):
        unsigned = ".marginal" if any(levels) else ".insignificant"
        values: list[Value] = [numbers.coefficient(estimate) for estimate in estimates]
        is_same = len({plain(join([value])) for value in values}) == 1
        return context.say(
            "by_group.together" + (".at_least" * (len(levels) > 1) if sign else unsigned),
            groups=split.groups,
            values=values[:1] if is_same else values,
            each=context.say("word.both_are" if is_same else "word.respectively_are"),
            level=star_percent(context, max(estimate.p_value or 0 for estimate in estimates)),
            sign=context.narrator.sign(sign),
        )
    clauses = [
        context.say(
            "by_group.one", group=group, estimate=coefficient_clause(column.context, effect.column or 0)
        )
        for group, column, effect in zip(split.groups, split.columns, split.effects, strict=True)
    ]
    return join(clauses, "；")


def _sentences(split: Split, is_named: bool, is_repeat: bool) -> Text:
    context, basis = split.columns[0].context, _basis(split)
    numbers = join([column.number for column in split.columns])
    lead = context.say("by_group.lead" if basis else "by_group.lead.unnamed", columns=numbers, basis=basis)
    return context.say(
        "by_group.sentences",
        lead=lead if is_named else (),
        predictor=coefficient_name(context, split.effects[0]),
        estimates=_estimates(split),
        difference=_difference(split, "by_group.test", is_repeat=is_repeat),
    )


def _conclusion(split: Split, is_named: bool) -> Text:
    context, basis = split.columns[0].context, _basis(split)
    by_verdict: dict[tuple[str, Text], list[Value]] = {}
    for group, effect in zip(split.groups, split.effects, strict=True):
        p_value = effect.estimate.p_value if effect.estimate else None
        is_starred = not effect.sign and context.narrator.numbers.star_level(p_value)
        verdict = (
            ("starred", star_percent(context, p_value).text) if is_starred else (VERDICTS[effect.sign], ())
        )
        by_verdict.setdefault(verdict, []).append(group)
    clauses = [
        context.say(
            f"finding.by_group.{key}",
            level=level,
            groups=groups,
            all=context.narrator.all_of(len(groups)),
        )
        for (key, level), groups in sorted(by_verdict.items(), key=lambda pair: pair[0][0] == "insignificant")
    ]
    return context.say(
        "finding.by_group",
        lead=context.say("finding.by_group.lead", basis=basis) if is_named and basis else (),
        predictor=concluded_name(context, split.effects[0]),
        clauses=join([*clauses, _difference(split, "finding.by_group")], "，"),
    )


def _about(splits: Sequence[Split]) -> str:
    """The coefficient of a difference in differences is no relation between two variables."""
    return ".treatment" * is_treatment(splits[0].effects[0])


def _stronger(splits: Sequence[Split]) -> Text:
    context = splits[0].columns[0].context
    by_sign: dict[Text, list[Value]] = {}
    for split in splits:
        by_sign.setdefault(join([split.stronger["sign"]]), []).append(split.stronger["group"])
    names = {
        "predictors": context.plain_name(splits[0].effects[0].variable),
        "response": context.plain_response,
    }
    return join(
        [
            context.say("finding.differences.stronger" + _about(splits), sign=sign, group=groups, **names)
            for sign, groups in by_sign.items()
        ]
    )


def conclude_splits(splits: Sequence[Split]) -> list[Text]:
    """Of several splits, those in which no difference was found share a sentence."""
    context = splits[0].columns[0].context
    alike = [
        split
        for split in splits
        if len(splits) > 1
        and not context.model.rejects(split.test)
        and not context.narrator.numbers.star_level(split.test.p_value)
    ]
    ranked = [split for split in splits if split.stronger and context.model.rejects(split.test)]
    findings = [_stronger(ranked)] if ranked else []
    findings += [_conclusion(split, len(splits) > 1) for split in splits if split not in (*alike, *ranked)]
    names = {
        "predictor": context.plain_name(splits[0].effects[0].variable),
        "response": context.plain_response,
    }
    about = _about(splits)
    # Where a number is cut in two, only those two groups were compared.
    if any(not _basis(split) or _cuts_a_number(split) for split in alike):
        pairs = [
            context.say(
                "finding.by_group.between", groups=join(split.groups, "、" if split.groups[2:] else "与")
            )
            for split in alike
        ]
        findings.append(
            context.say("finding.by_group.none.between" + about, pairs=join(pairs, "、"), **names)
        )
    elif alike:
        findings.append(
            context.say("finding.by_group.none" + about, bases=either([*map(_basis, alike)]), **names)
        )
    return findings


def _leaves_out_more(column: TableColumn) -> bool:
    """Than what the effects absorb, which the table's note names, and what the sample is split by."""
    model = column.context.model
    parting = set(column_names(*(step.condition for step in model.design.sample.exclusions)))
    terms = {
        model.design.regressors[own].term for own in model.dependent if own not in model.absorbed_columns
    }
    return any(not parting.issuperset(column_names(term.expression)) for term in terms)


def split_controls(columns: Sequence[TableColumn]) -> list[Text]:
    """For the table's note: a control by which the sample is split has no coefficient."""
    plain_columns = [own for own in columns if own.context.model.constant_terms and not _leaves_out_more(own)]
    return left_out_of(columns, plain_columns)


def read_splits(
    columns: Sequence[TableColumn], splits: Sequence[Split], lead: Text, closing: Sequence[Text]
) -> Contribution:
    sentences = []
    for column in columns:
        context = column.context
        if not any(column in split.columns for split in splits) and (
            key := key_effect(context.appraisal, any_family=True)
        ):
            names = {
                "predictor": coefficient_name(context, key),
                "estimate": coefficient_clause(context, key.column or 0),
            }
            sentences.append(context.say("by_group.other", column=column.name, **names))
    # That unlike stars show no heterogeneity is said once.
    unlike = [own for own in splits if not (own.is_uniform or columns[0].context.model.rejects(own.test))]
    sentences += [_sentences(split, not split.columns[0].group, split in unlike[1:]) for split in splits]
    sentences += left_out_of(columns, list(filter(_leaves_out_more, columns)))
    return Contribution(paragraph(lead, *sentences, *closing))
