"""One key coefficient in each group of a table, with the test of their difference."""

from collections.abc import Sequence

from reportgen.document.text import Text
from reportgen.models.robustness import key_effect
from reportgen.models.subsamples import Differences
from reportgen.sections.findings.differences import stronger_group
from reportgen.sections.findings.sizes import star_percent
from reportgen.sections.findings.table_column import TableColumn, coefficient_name
from reportgen.wording.catalogue import Value, join


def group_conclusion(columns: Sequence[TableColumn], differences: Sequence[Differences]) -> Text:
    """One sentence. Empty unless the columns are groups that share their key variable."""
    effects = [effect for column in columns if (effect := key_effect(column.context.appraisal))]
    is_shared = len(effects) == len(columns) and len({effect.variable for effect in effects}) == 1
    if not is_shared or len(differences) != 1 or len(differences[0].positions) != len(columns):
        return ()
    tests = {
        term: test for term, test in differences[0].tests.items() if term.expression == effects[0].variable
    }
    if not tests or not all(column.group or column.title for column in columns):
        return ()
    context = columns[0].context
    by_sign: dict[int, list[Value]] = {}
    for column, effect in zip(columns, effects, strict=True):
        by_sign.setdefault(effect.sign, []).append(column.group or column.title)
    clauses = [
        context.say(
            f"finding.by_group.{('insignificant', 'positive', 'negative')[sign]}",
            groups=groups,
            all=context.say("word.all") if len(groups) > 1 else (),
        )
        for sign, groups in sorted(by_sign.items(), key=lambda pair: not pair[0])
    ]
    ((term, test),) = tests.items()
    stronger = stronger_group(columns, term) if len(by_sign) == 1 else {}
    if context.model.rejects(test):
        verdict = "stronger" if stronger else "differ"
    elif context.narrator.numbers.star_level(test.p_value):
        verdict = "marginal"
    else:
        verdict = "alike" if len(by_sign) == 1 else "yet_alike"
    difference = context.say(
        f"finding.by_group.{verdict}", level=star_percent(context, test.p_value), **stronger
    )
    predictor = coefficient_name(context, effects[0])
    return context.say("finding.by_group", predictor=predictor, clauses=join([*clauses, difference], "，"))
