"""An event study. The script makes its dummies from each row's periods since the treatment began."""

from functools import partial

import numpy as np

from reportgen.design.scope import Term
from reportgen.models.event_study import EventStudy
from reportgen.replication.fits import refit
from reportgen.replication.part import Part
from reportgen.replication.plan import Column
from reportgen.replication.steps import Note, Period


def trace(part: Part, result: EventStudy) -> None:
    since = result.since[part.sample.rows]
    column = Column("", "相对时期", "since", np.where(np.isfinite(since), since, np.nan))
    source = part.sheet.store(("since", result.options.id), "since", column, part.scope, part.sample.rows)

    def dummy(term: Term, wish: str, label: str, relation: str, number: int) -> str:
        step = partial(Period, label=label, source=source, relation=relation, number=number)
        return part.supply(term.expression, wish, step)

    part.add(Note("event_study"))
    pooled = result.pooled.model
    dummy(pooled.design.terms[0], "treated", "处理当期及以后", ">=", 0)
    refit(part, pooled, "平均效应")
    names = {}
    for period in result.periods:
        number = period.number
        wish, side, beyond = ("pre", "前", "<=") if number < 0 else ("post", "后", ">=")
        label = f"处理{side}{abs(number)}期" if number else "处理当期"
        label, relation = (f"{label}及以{side}", beyond) if period.is_pooled else (label, "==")
        names[number] = dummy(period.term, f"{wish}{abs(number)}", label, relation, number)
    earlier = tuple(names[period.number] for period in result.earlier) if result.pre_trend else ()
    refit(part, result.dynamic.model, "各期的效应", tested=earlier, test="pre_trend")
    if result.placebo:
        part.add(Note("placebo"))
