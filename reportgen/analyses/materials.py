"""资料与方法: which rows were used, how the variables were coded, and by what methods."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.analyses.contract import Presentation
from reportgen.analyses.parts.view import listing, row_list
from reportgen.data.variable import Declaration, Variable
from reportgen.design.preparation import Cut, Preparation, Scale, interval_names
from reportgen.design.sample import Exclusion, Sample, exclusion
from reportgen.design.structure import is_own_variable
from reportgen.document.nodes import Row, Section, Table
from reportgen.document.text import Run, Text
from reportgen.terms.tree import Column, Comparison, Condition, Derived, Expression, LevelTest, descend
from reportgen.version import __version__
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import exact
from reportgen.wording.voice import Heading, Voice, paragraph, row

_MAX_CODED_LEVELS = 12
_RELATIONS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}


def _condition(voice: Voice, condition: Condition, within: str = "or") -> Text:
    if isinstance(condition, Comparison):
        relation = _RELATIONS.get(condition.operator, condition.operator)
        return join([voice.names(condition.left), relation, voice.names(condition.right)])
    if isinstance(condition, LevelTest):
        variable = voice.scope.grouping(condition.column.name)
        assert variable.factor is not None
        return voice.say(
            "filter.is" if condition.equal else "filter.is_not",
            name=variable.label,
            level=variable.factor.levels[condition.level],
        )
    left, right = (_condition(voice, side, condition.operator) for side in (condition.left, condition.right))
    text = voice.say(f"filter.{condition.operator}", left=left, right=right)
    return (Run("（"), *text, Run("）")) if within == "and" and condition.operator == "or" else text


def _exclusion(voice: Voice, each: Exclusion) -> Text:
    key = "sample.filter_gaps" if each.undecided else "sample.filter" if each.failed else "sample.filter_all"
    counts = {"kept": each.kept, "failed": each.failed, "undecided": each.undecided}
    return voice.say(key, condition=_condition(voice, each.condition), **counts)


def _file_sentences(voice: Voice) -> Iterator[Text]:
    table = voice.scope.dataset.table
    key = "sample.frame" if not table.file_name else "sample.sheet" if table.sheet else "sample.file"
    yield voice.say(key, file=table.file_name, sheet=table.sheet or "", rows=len(table.row_numbers))
    if table.set_aside:
        parts = [
            voice.say(f"sample.aside.{each.reason}", rows=row_list(voice, each.rows))
            for each in table.set_aside
        ]
        yield voice.say("sample.aside", parts=join(parts, "，"))
    if kept := voice.scope.report_filter:
        yield _exclusion(voice, exclusion(kept, np.ones(len(table.row_numbers), dtype=bool)))


def _sample(voice: Voice, sample: Sample) -> Text:
    filters = join([_exclusion(voice, each) for each in sample.exclusions])
    if not sample.dropped_rows and len(sample.exclusions) == 1 and not sample.exclusions[0].undecided:
        return voice.say(
            "sample.subsample", condition=_condition(voice, sample.exclusions[0].condition), n=sample.size
        )
    if not sample.dropped_rows:
        return filters + voice.say("sample.complete", n=sample.size)
    gaps: list[Value] = [
        voice.say("sample.gap", name=variable.label, count=count)
        for variable, count in sorted(sample.missing, key=lambda pair: (-pair[1], pair[0].name))
    ]
    return filters + voice.say(
        "sample.dropped",
        count=len(sample.dropped_rows),
        rows=row_list(voice, sample.dropped_rows),
        gaps=join(gaps, "，"),
        n=sample.size,
    )


def _samples(voice: Voice, presentations: Sequence[Presentation]) -> list[Text]:
    """Analyses with the same account of their rows share a sentence."""
    accounts: dict[Text, dict[Text, list[Value]]] = {}
    for each in presentations:
        for column, sample in each.samples:
            account = _sample(voice, sample)
            if each.uses_valid_rows:
                account = join(
                    [*(_exclusion(voice, e) for e in sample.exclusions), voice.say("sample.valid_rows")]
                )
            accounts.setdefault(account, {}).setdefault(each.title, []).append(column)
    if len(accounts) == 1:
        return list(accounts)
    sentences = []
    for account, users in accounts.items():
        names: list[Value] = []
        for title, columns in users.items():
            whole = any(each.title == title and len(each.samples) == len(columns) for each in presentations)
            section = voice.say("sample.section", title=title) if len(presentations) > 1 else ()
            names.append(
                section if whole else voice.say("sample.columns", section=section, columns=join(columns))
            )
        sentences.append(voice.say("sample.within", analyses=names, account=account))
    return sentences


def _used(voice: Voice, presentations: Sequence[Presentation]) -> list[Column | Derived]:
    """The variables in order of first use. An unlabelled power or product explains itself."""
    nodes = (node for each in presentations for expression in each.variables for node in descend(expression))
    found = []
    for node in nodes:
        is_labelled = (
            isinstance(node, Derived) and voice.scope.declarations.get(node.name, Declaration()).label
        )
        if isinstance(node, Column | Derived) and (
            isinstance(node, Column) or is_labelled or is_own_variable(node)
        ):
            found.append(node)
    return list(dict.fromkeys(found))


def _names(voice: Voice, expressions: Sequence[Expression]) -> Value:
    return listing(voice, [voice.names(each) for each in expressions], 30)


def _recipe(voice: Voice, preparation: Preparation, place: str) -> Text:
    """`place` is coding, for the table's cell, or preparation, for a sentence with the figures."""
    recipe, source, numbers = preparation.recipe, voice.names(preparation.sources[0]), voice.numbers
    if isinstance(recipe, Cut):
        return voice.say(
            f"{place}.cut",
            source=source,
            breaks=[exact(point) for point in recipe.breaks],
            count=len(recipe.breaks) + 1,
        )
    if not isinstance(recipe, Scale):
        low, high = (exact(limit, 4) for limit in preparation.limits or (0, 0))
        return voice.say(
            f"{place}.winsorize",
            source=source,
            lower=exact(100 * recipe.tail),
            upper=exact(100 - 100 * recipe.tail),
            low=low,
            high=high,
            count=preparation.rows,
        )
    values: dict[str, Value] = {"items": _names(voice, preparation.sources), "count": len(recipe.items)}
    text = voice.say(f"{place}.{'sum' if recipe.total else 'mean'}", **values)
    if place == "coding":
        return text
    if recipe.range:
        key = "preparation.reversed" if recipe.reverse else "preparation.range"
        text += voice.say(
            key,
            items=_names(voice, preparation.reversed_items),
            low=exact(recipe.range[0]),
            high=exact(recipe.range[1]),
        )
    if recipe.min_items and recipe.min_items < len(recipe.items):
        text += voice.say("preparation.prorated", least=recipe.min_items)
    if preparation.cronbach_alpha is not None:
        text += voice.say(
            "preparation.cronbach", value=numbers.share(preparation.cronbach_alpha), n=preparation.rows
        )
    return text


def _levels(voice: Voice, variable: Variable, references: set[int]) -> Text:
    factor = variable.factor
    assert factor is not None
    present = np.flatnonzero(np.bincount(factor.index[factor.index >= 0])).tolist()
    reference = next(iter(references)) if len(references) == 1 else None
    if len(present) > _MAX_CODED_LEVELS:
        key = "coding.many_levels" if reference is None else "coding.many_levels_reference"
        return voice.say(key, count=len(present), reference=factor.levels[reference or 0])
    made = voice.scope.preparations.get(variable.name)
    ranges = interval_names(made.recipe.breaks) if made and isinstance(made.recipe, Cut) else None
    key, codes = ("coding.range", ranges) if ranges else ("coding.code", factor.codes)
    parts = []
    for level in present:
        name = factor.levels[level]
        text = voice.say(key, code=codes[level], level=name) if codes[level] != name else join([name])
        parts.append(voice.say("coding.reference", level=text) if level == reference else text)
    return join(parts, "，")


def _coding_row(
    voice: Voice, node: Column | Derived, presentations: Sequence[Presentation]
) -> tuple[Value, ...]:
    name, unit = voice.names(node), voice.names.unit(node)
    if isinstance(node, Derived):
        return name, voice.say("coding.numeric"), unit, voice.names(node.body).text
    variable, made = voice.scope.variable(node.name), voice.scope.preparations.get(node.name)
    parts = [_recipe(voice, made, "coding")] if made else []
    if variable.factor:
        references = {
            coding.reference for each in presentations for key, coding in each.codings if key == node.name
        }
        parts.append(_levels(voice, variable, references))
    elif variable.scores:
        scores = [
            voice.say("coding.code", code=exact(value), level=label)
            for value, label in variable.scores[:_MAX_CODED_LEVELS]
        ]
        parts.append(join(scores, "，"))
    kind = voice.say("coding.categorical" if variable.factor else "coding.numeric")
    return name, kind, unit, join(parts, "：") or voice.say("coding.as_recorded")


def _coding_table(
    voice: Voice, used: Sequence[Column | Derived], presentations: Sequence[Presentation]
) -> Table:
    cells = [_coding_row(voice, node, presentations) for node in used]
    has_units = any(each[2] for each in cells)
    body: list[Row] = [
        row(name, kind, *[unit or "—"] * has_units, coding) for name, kind, unit, coding in cells
    ]
    headings: list[Heading] = [
        ("variable", "left"),
        ("type", "center"),
        ("unit", "center"),
        ("coding", "left"),
    ]
    if not has_units:
        del headings[2]
    return voice.table("coding", headings, body)


def _missing_codes(voice: Voice, used: Sequence[Column | Derived]) -> Text:
    sources = [
        each
        for node in used
        if (made := voice.scope.preparations.get(node.name))
        for source in made.sources
        for each in descend(source)
    ]
    columns = dict.fromkeys(node.name for node in (*used, *sources) if isinstance(node, Column))
    parts = [
        voice.say(
            "sample.code",
            name=variable.label,
            codes=join(
                [
                    voice.say("sample.code_count", code=code, count=count)
                    for code, count in variable.missing_codes
                ],
                "、",
            ),
        )
        for variable in map(voice.scope.variable, columns)
        if variable.missing_codes
    ]
    return voice.say("sample.codes", codes=join(parts, "；")) if parts else ()


def _methods(voice: Voice, presentations: Sequence[Presentation]) -> list[Text]:
    sentences = list(dict.fromkeys(sentence for each in presentations for sentence in each.methods))
    kinds = list(dict.fromkeys(kind for each in presentations for kind in each.errors))
    if robust := [kind for kind in kinds if kind]:
        key = "methods.errors" if len(kinds) == 1 else "methods.mixed_errors"
        sentences.append(voice.say(key, errors=join(robust, "或")))
    sentences.sort(key=voice.say("methods.diagnostics").__eq__)  # checking comes last
    return [*sentences, voice.say("methods.closing", version=__version__)]


def materials_section(voice: Voice, presentations: Sequence[Presentation], source: str) -> list[Section]:
    used = _used(voice, presentations)
    prepared: list[Value] = [
        voice.say(
            "preparation.lead", name=voice.names(Column(name)), recipe=_recipe(voice, made, "preparation")
        )
        for name, made in voice.scope.preparations.items()
    ]
    account: list[Value] = [
        source,
        *_file_sentences(voice),
        _missing_codes(voice, used),
        *_samples(voice, presentations),
    ]
    table = _coding_table(voice, used, presentations)
    paragraphs = [account, prepared] if prepared else [account]
    paragraphs[-1].append(voice.say("sample.coding", table=table))
    data = [*(block for sentences in paragraphs for block in paragraph(*sentences)), table]
    statement = paragraph(*_methods(voice, presentations))
    return voice.section("materials", [*voice.section("data", data), *voice.section("methods", statement)])
