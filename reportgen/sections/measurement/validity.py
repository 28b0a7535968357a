"""The exploratory factor analysis, and whether its factors are the scales."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.evidence import rejects
from reportgen.models.factors import GOOD_KMO, LEAST_KMO, ROWS_PER_ITEM, SALIENT_LOADING, Factors, Loadings
from reportgen.models.measurement import Measurement
from reportgen.models.notices import Notice
from reportgen.sections.contribution import Caution, Contribution, Method, combine
from reportgen.sections.measurement.reliability import coefficient, extent, item_label, item_list
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, Narrator, cell, decimal, paragraph, row
from reportgen.wording.numbers import Number, exact, fixed

_FEW_STRAYS = 0.2  # of all the items
_MOST_COLUMNS = 8  # with more factors, each item shows only its two largest loadings


def percent(value: float) -> Number:
    return fixed(value, 2)


def _shows_salient_only(count: int) -> bool:
    """Among three columns or more, the small loadings would hide the structure."""
    return 3 <= count <= _MOST_COLUMNS


def _loading_cells(narrator: Narrator, item: Loadings) -> list[Value]:
    cells = [coefficient(narrator, value, SALIENT_LOADING) for value in item.values]
    if _shows_salient_only(len(cells)):
        shown = [
            at == item.ranked[0] or abs(value) >= SALIENT_LOADING for at, value in enumerate(item.values)
        ]
        return [
            cell if is_shown else replace(cell, text=()) for cell, is_shown in zip(cells, shown, strict=True)
        ]
    if len(cells) <= _MOST_COLUMNS:
        return [*cells]
    return [
        cell
        for at in item.ranked[:2]
        for cell in (narrator.say("factor.name", number=str(at + 1)), cells[at])
    ]


def _item_rows(narrator: Narrator, measurement: Measurement, factors: Factors) -> Iterator[Row]:
    loadings = dict(zip(measurement.items, factors.loadings, strict=True))
    for leaf in measurement.leaves:
        own = [fit.item for fit in leaf.items if fit.item in loadings]
        for place, item in enumerate(own):
            found = loadings.pop(item)
            yield row(
                *[None if place else narrator.names(leaf.node)] * (len(measurement.leaves) > 1),
                item_label(narrator, item),
                *_loading_cells(narrator, found),
                coefficient(narrator, found.communality),
                keep_with_next=place in (0, len(own) - 2) or not loadings,
            )


def _table(narrator: Narrator, measurement: Measurement, factors: Factors) -> Table:
    count, has_names = len(factors.rotated_ss), len(measurement.leaves) > 1
    headings: list[Heading] = [("variable", "left"), ("item", "left")]
    headings = headings[not has_names :]
    body = list(_item_rows(narrator, measurement, factors))
    if count > _MOST_COLUMNS:
        headings += [("main_factor", "center"), *decimal("main_loading")]
        headings += [("next_factor", "center"), *decimal("next_loading")]
    else:
        headings += decimal(*(narrator.say("factor.name", number=str(at + 1)) for at in range(count)))
        feet = {
            "eigenvalue" if count == 1 else "rotated": [
                coefficient(narrator, ss) for ss in factors.rotated_ss
            ],
            "percent": [percent(factors.percent(ss)) for ss in factors.rotated_ss],
            "cumulative": list(map(percent, factors.cumulative_percent)) if count > 1 else [],
        }
        body += [
            row(
                cell(narrator.say(f"factor.{key}"), 1 + has_names),
                *values,
                keep_with_next=key != "cumulative",
            )
            for key, values in feet.items()
            if values
        ]
    loadings = dict(zip(measurement.items, factors.loadings, strict=True))
    reflected: list[Value] = [
        narrator.names(leaf.node)
        for leaf in measurement.leaves
        if all(loadings[fit.item].main < 0 for fit in leaf.items)
    ]
    notes = [
        narrator.say("note.loadings.rotated" if count > 1 else "note.loadings"),
        narrator.say("note.loadings.salient", limit=exact(SALIENT_LOADING))
        if _shows_salient_only(count)
        else (),
        narrator.say("note.loadings.reflected", names=reflected) if reflected else (),
        narrator.say("note.loadings.complete") if factors.size < measurement.sample.size else (),
        narrator.say("note.reversed_items") if any(item.is_reversed for item in measurement.items) else (),
    ]
    return narrator.table("loadings_n", [*headings, *decimal("communality")], body, notes, n=factors.size)


def _adequacy(narrator: Narrator, factors: Factors) -> tuple[Text, bool]:
    """The sentence, and whether the items are fit to be factored."""
    kmo, test = factors.kmo, factors.bartlett
    assert kmo is not None and test is not None
    is_spherical = not rejects(test, narrator.alpha)
    verdict = "poor" if is_spherical or kmo < LEAST_KMO else "good" if kmo >= GOOD_KMO else "fair"
    evidence = narrator.say(
        "evidence.bartlett",
        chi2=narrator.numbers.statistic(test.statistic),
        df=exact(test.df1 or 0),
        p=narrator.p(test.p_value),
    )
    sentence = narrator.say(
        "validity.adequacy",
        count=len(factors.loadings),
        kmo=coefficient(narrator, kmo, LEAST_KMO, GOOD_KMO),
        outcome=narrator.say("word.insignificant" if is_spherical else "word.significant"),
        evidence=evidence,
        verdict=narrator.say(f"validity.kmo.{verdict}"),
    )
    return sentence, verdict != "poor"


def _mismatches(narrator: Narrator, measurement: Measurement, factors: Factors) -> list[Text]:
    """Scales that share a factor, and factors that are no scale's."""
    placed = list(zip(measurement.leaves, measurement.placements, strict=True))
    count = len(factors.rotated_ss)
    owners: dict[int, list[Value]] = {}
    for leaf, placement in placed:
        owners.setdefault(placement.home, []).append(narrator.names(leaf.node))
    clauses = [
        narrator.say("validity.merged", names=names, number=home + 1)
        for home, names in owners.items()
        if len(names) > 1
    ]
    strays: list[int] = []
    split: dict[Text, int] = {}
    for leaf, placement in placed:
        is_alone = len(owners[placement.home]) == 1
        if is_alone and len(placement.strays) > 1 and not owners.keys() >= set(placement.factors):
            split[narrator.names(leaf.node).text] = len(placement.factors)
        else:
            strays += placement.strays
    if split:
        key = "validity.split.several" if len(split) > 1 else "validity.split"
        clauses.append(narrator.say(key, name=[*split], count=[*split.values()]))
    if strays:
        items = item_list(narrator, [measurement.items[at] for at in dict.fromkeys(strays)])
        factor, *elsewhere = {factors.loadings[at].ranked[0] for at in strays}
        if elsewhere or factor not in owners:
            clauses.append(narrator.say("validity.strays", items=items))
        else:
            clauses.append(
                narrator.say("validity.strays.joined", items=items, number=factor + 1, names=owners[factor])
            )
    if not clauses and count > len(placed):
        clauses.append(narrator.say("validity.spare", count=count - len(placed)))
    return clauses


def _homes(narrator: Narrator, measurement: Measurement) -> list[Text]:
    """Where each scale lies that has a factor of its own, and most of its items on it."""
    homes = [placement.home for placement in measurement.placements]
    return [
        narrator.say("validity.home", name=narrator.names(leaf.node), number=placement.home + 1)
        for leaf, placement in zip(measurement.leaves, measurement.placements, strict=True)
        if homes.count(placement.home) == 1 and 2 * len(placement.strays) < len(leaf.items)
    ]


def _all_but_strays(narrator: Narrator, measurement: Measurement, factors: Factors) -> Text:
    """Where each factor is one scale's, and only a few items lie elsewhere."""
    homes = {own.home: leaf for leaf, own in zip(measurement.leaves, measurement.placements, strict=True)}
    strays = list(dict.fromkeys(at for placement in measurement.placements for at in placement.strays))
    is_one_each = len(homes) == len(measurement.leaves) == len(factors.rotated_ss)
    if not is_one_each or not strays or len(strays) > _FEW_STRAYS * len(measurement.items):
        return ()
    arrivals = Counter(factors.loadings[at].ranked[0] for at in strays)
    if any(2 * arrived >= len(homes[factor].items) and arrived > 1 for factor, arrived in arrivals.items()):
        return ()  # that factor is hardly its scale's
    (factor, _), *elsewhere = arrivals.items()
    whither = narrator.say(
        "validity.whither" + ".several" * bool(elsewhere), name=narrator.names(homes[factor].node)
    )
    return narrator.say(
        "validity.all_but",
        whither=whither,
        names=[narrator.names(homes[at].node) for at in sorted(homes)],
        items=item_list(narrator, [measurement.items[at] for at in strays]),
        count=len(measurement.items) - len(strays),
    )


def _flaws(narrator: Narrator, measurement: Measurement, factors: Factors) -> list[Text]:
    opposed = {at for placement in measurement.placements for at in placement.opposed}
    crossed = [at for at, item in enumerate(factors.loadings) if item.is_crossed]
    strays = {at for placement in measurement.placements for at in placement.strays}
    flawed = {
        "opposed": sorted(opposed),
        "weak": [at for at, item in enumerate(factors.loadings) if abs(item.main) < SALIENT_LOADING],
        "crossed": [] if strays.issuperset(crossed) else crossed,  # a stray has been named
    }
    return [
        narrator.say(
            f"validity.{key}",
            items=item_list(narrator, [measurement.items[at] for at in found]),
            limit=exact(SALIENT_LOADING),
        )
        for key, found in flawed.items()
        if found
    ]


def _structure(
    narrator: Narrator, measurement: Measurement, factors: Factors, is_fit: bool, opening: Text
) -> Contribution:
    count = len(factors.rotated_ss)
    mismatches, flaws = _mismatches(narrator, measurement, factors), _flaws(narrator, measurement, factors)
    if mismatches:
        summary = narrator.say("review.factor_structure", clauses=join(mismatches, "，"))
        notice = Notice("factor_structure", {"factors": count, "scales": len(measurement.leaves)})
        can_fix = not factors.is_fixed and count != len(measurement.leaves)
        remedy = narrator.say("review.factor_structure.remedy")
        remedy += narrator.say("review.factor_structure.count") if can_fix else ()
        homes = _homes(narrator, measurement) if len(measurement.leaves) > 1 else []
        sentence = _all_but_strays(narrator, measurement, factors) or narrator.say(
            "validity.differs" if homes or len(measurement.leaves) == 1 else "validity.differs.much",
            clauses=join([join(homes, "，"), *mismatches], "；"),
        )
        sentence += narrator.say("validity.further", clauses=join(flaws, "；")) if flaws else ()
        return Contribution(
            paragraph(opening, sentence),
            limitations=[narrator.say("limitation.validity")],
            cautions=[Caution(notice, summary, remedy, (f"factors: {len(measurement.leaves)}",) * can_fix)],
        )
    form = "single" if count == 1 else "several"
    values = extent(narrator, [abs(item.main) for item in factors.loadings])
    sentences = [narrator.say(f"validity.agrees.{form}", values=values)]
    if flaws:
        sentences.append(narrator.say("validity.flaws", clauses=join(flaws, "；")))
    elif is_fit:
        sentences.append(narrator.say(f"validity.supported.{form}", limit=exact(SALIENT_LOADING)))
    findings = [narrator.say(f"finding.validity.{form}")] if is_fit and not flaws else []
    crossed = sum(item.is_crossed for item in factors.loadings)
    is_blurred = crossed > _FEW_STRAYS * len(factors.loadings)
    limitations = [narrator.say("limitation.crossed", count=crossed)] if is_blurred else []
    return Contribution(paragraph(opening, *sentences), findings=findings, limitations=limitations)


def _doubts(narrator: Narrator, factors: Factors, is_fit: bool) -> Iterator[Contribution]:
    items = len(factors.loadings)
    if not is_fit:
        text = narrator.say("limitation.low_kmo")
        caution = Caution(
            Notice("low_kmo", {"kmo": factors.kmo}), text, narrator.say("review.low_kmo.remedy")
        )
        yield Contribution(limitations=[text], cautions=[caution])
    if factors.size < ROWS_PER_ITEM * items:
        text = narrator.say("limitation.few_per_item", times=ROWS_PER_ITEM)
        notice = Notice("small_sample", {"n": factors.size, "items": items})
        yield Contribution(limitations=[text], cautions=[Caution(notice, text)])


def word_validity(narrator: Narrator, measurement: Measurement, factors: Factors) -> Contribution:
    table, count = _table(narrator, measurement, factors), len(factors.rotated_ss)
    adequacy, is_fit = _adequacy(narrator, factors)
    rule = "fixed" if factors.is_fixed or not factors.over_one else "kaiser"
    extraction = narrator.say(
        f"validity.extracted.{rule}{'.single' * (count == 1)}",
        count=count,
        percent=percent(factors.cumulative_percent[-1]),
        table=table,
    )
    if factors.size < measurement.sample.size:
        adequacy = narrator.say("validity.complete", cases=narrator.cases(factors.size)) + adequacy
    structure = _structure(narrator, measurement, factors, is_fit, adequacy + extraction)
    method = narrator.say("methods.validity.rotated" if count > 1 else "methods.validity")
    return combine(
        structure,
        Contribution([table], [Method("measurement", method)]),
        *_doubts(narrator, factors, is_fit),
    )
