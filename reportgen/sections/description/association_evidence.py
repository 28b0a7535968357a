"""The test behind an association, in brackets after its subject."""

from collections.abc import Sequence

from reportgen.document.text import Text, plain
from reportgen.models.associations import Association
from reportgen.sections.description.association_tables import statistic_of, symbol_of
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import exact


def evidence_of(narrator: Narrator, item: Association, is_brief: bool, before: Text = ()) -> Text:
    method, test = item.reported
    if is_brief or test is None or item.test is None:
        return ()
    parts = [before]
    if method.startswith("fisher"):
        parts.append(narrator.say("comparison.fisher"))
    else:
        degrees = [
            exact(df, 4) for df in (test.df1, test.df2) if df and method not in ("pearson", "spearman")
        ]
        parts.append(
            narrator.say(
                "comparison.statistic_df" if degrees else "comparison.statistic",
                symbol=symbol_of(narrator, method),
                df=join(degrees, ",\u00a0"),
                statistic=statistic_of(narrator, item),
            )
        )
    parts.append(narrator.p(item.test.p_value))
    if (comparison := item.comparison) and comparison.size and item.passes(narrator.alpha):
        size = narrator.numbers.statistic(comparison.size)
        parts.append(narrator.say(f"comparison.{comparison.size_name}", value=size))
    return narrator.say("comparison.evidence", evidence=join(parts, plain(narrator.say("word.comma"))))


def shared_evidence(narrator: Narrator, items: Sequence[Association], is_brief: bool) -> Text:
    if len(items) == 1:
        return evidence_of(narrator, items[0], is_brief)
    is_above = all(item.test and item.test.p_value > narrator.alpha for item in items)
    return narrator.say("comparison.above") if is_above and not is_brief else ()


def as_one_subject(named: Sequence[tuple[Text, Text]]) -> tuple[Value, Text]:
    """Several names each carry their evidence. That of a single one is left to close the clause."""
    if len(named) == 1:
        return named[0]
    return [name + evidence for name, evidence in named], ()
