"""The names that every sentence about a likelihood model may use, and the entries that it prefers."""

import re

from reportgen.document.text import plain
from reportgen.models.likelihood.categorical import Multinomial, Ordinal
from reportgen.models.likelihood.cox import Cox
from reportgen.models.likelihood.fitting import fit_of
from reportgen.models.model import Model
from reportgen.sections.events import BARE_OUTCOME, event_phrase, is_welcome, lacking_phrase, name_event
from reportgen.wording.catalogue import Name, Value, join
from reportgen.wording.narrator import Narrator

# A last level that any reader takes for the top of its scale. 显效、有效、无效 ends at the bottom.
_TOP = re.compile(
    r"−?[\d.]+|显效|治愈|痊愈|总是|优秀?|(?:非常|很|极|较|最)?(?:高|好|强|多|严?重|满意|同意)[度等危]?|high",
    re.IGNORECASE,
)
# A first level from which any scale ascends.
_BOTTOM = re.compile(r"无|正常|轻[度微]?|[0Ⅰ][级期度]?")
_GRADED = re.compile(r"(?:等级|分级|程度|分期|水平|度)$")


def _own_names(narrator: Narrator, model: Model) -> dict[str, Value]:
    """`outcome` entries use `tendency`, in the families where what rises depends on the outcome's levels."""
    law, response = model.law, model.design.response
    name = narrator.names(response.expression)
    if isinstance(law, Cox):
        event = name_event(narrator, response, law.event)
        manner = "unnamed" if "“" in plain(event) else "welcome" if is_welcome(event) else "risk"
        if manner == "unnamed":
            event = narrator.say("coded_event", response=name, level=law.event)
        strata: list[Value] = [narrator.names(term.expression) for term in law.strata]
        return {
            "event": event,
            "tendency": narrator.say(f"hazard.{manner}", event=event),
            "stratified": narrator.say("stratified", strata=strata) if strata else (),
            "only_adjusted": narrator.say("only_adjusted", strata=strata) if strata else (),
        }
    if law and law.name == "logistic":
        is_common = model.design.observed.mean() > 0.5
        return {"scarce": narrator.say("scarce.others" if is_common else "scarce")}
    if isinstance(law, Ordinal):
        top = law.levels[-1]
        key = (
            "towards"
            if not (_TOP.fullmatch(top) or _BOTTOM.fullmatch(law.levels[0]))
            else "graded"
            if _GRADED.search(plain(name.text))
            else "higher"
        )
        return {"tendency": narrator.say(f"tendency.{key}", response=name, level=top)}
    if isinstance(law, Multinomial):
        reference, *levels = law.levels
        position = fit_of(model).equation
        if position is None:
            return {"tendency": name, "base": reference}
        tendency = narrator.say("tendency", response=name, level=levels[position], base=reference)
        return {"tendency": tendency, "base": reference, "category": levels[position]}
    return {}


def event_as_name(narrator: Narrator, model: Model) -> Name | None:
    """死亡 for a binary response that is called no more than 结局."""
    response = model.design.response
    name = narrator.names(response.expression)
    if model.law is None or model.law.name != "logistic" or not BARE_OUTCOME.fullmatch(plain(name.text)):
        return None
    event = join([model.law.event])
    return Name(event, name.english) if event_phrase(narrator, response, model.law.event) == event else None


def speaking_of(narrator: Narrator, model: Model) -> Narrator:
    """Entries under the family's name come first, then those under its ratio's, then under `likelihood.`."""
    if (law := model.law) is None:
        is_within = model.setup.effects and len(model.groups) == 1
        return narrator.preferring(["within"]) if is_within else narrator
    response = model.design.response
    event = event_phrase(narrator, response, law.event) if law.event else ()
    prefixes = (law.name, law.ratio, "likelihood")
    own = narrator.preferring(prefixes)
    return narrator.preferring(
        prefixes,
        ratio=own.say("symbol"),
        family=Name(own.say("name"), own.say("name_en")),
        event=event or narrator.names(response.expression),
        lacking=lacking_phrase(narrator, event),
        per=join([own.say("per", name=narrator.names(term.expression)) for term in law.terms])
        if law.ratio == "irr"
        else (),
    ).preferring(prefixes, **_own_names(own, model))
