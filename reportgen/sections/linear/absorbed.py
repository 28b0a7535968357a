"""What is said of absorbed fixed effects."""

import re
from collections.abc import Sequence

from reportgen.design.grouping import Grouping
from reportgen.document.text import Text
from reportgen.sections.contribution import Method
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator

# A column of codes is named for the code, and its effect for what the code stands for.
_USUAL_NAMES = {
    "firm": r"(证券|股票)(代码|简称)|stkcd|firm_?(id)?|gvkey|permno",
    "individual": r"p?id|编号|序号|代码",
    "year": r"year|年|会计年度",
}
_CODE = re.compile(r"(?<=..)[_ ]?(?:代码|编码|编号|名称|(?<![A-Za-z])(?:ID|id))$")


def group_name(narrator: Narrator, grouping: Grouping) -> Text:
    """企业, or 行业×年份."""

    def named(label: str) -> Value:
        usual = (key for key, names in _USUAL_NAMES.items() if re.fullmatch(names, label, re.IGNORECASE))
        return narrator.say(f"absorbed.name.{key}") if (key := next(usual, "")) else _CODE.sub("", label)

    return join([named(part.label) for part in grouping.parts], "×")


def effect_names(context: ModelContext) -> list[Value]:
    effects = context.model.setup.effects
    return [group_name(context.narrator, effect) for effect in effects.groupings] if effects else []


def absorbed_methods(context: ModelContext) -> list[Method]:
    if (effects := context.model.setup.effects) is None:
        return []
    keys = ["methods.absorbed", *["methods.nested"] * bool(effects.freedom.nested)]
    return [Method("model", context.say(key)) for key in keys]


def effect_rows(narrator: Narrator, contexts: Sequence[ModelContext]) -> list[tuple[Text, list[Text]]]:
    """是 or 否 in each column, for each effect that any column absorbs."""
    owned = [effects.groupings if (effects := context.model.setup.effects) else () for context in contexts]
    return [
        (
            narrator.say("row.effect", name=group_name(narrator, effect)),
            [narrator.say("cell.yes" if effect in own else "cell.no") for own in owned],
        )
        for effect in dict.fromkeys(effect for own in owned for effect in own)
    ]


def effects_note(context: ModelContext) -> Text:
    """For a table without those rows."""
    names = effect_names(context)
    return context.say("note.absorbed_effects", effects=names) if names else ()


def absorbed_notes(narrator: Narrator, contexts: Sequence[ModelContext]) -> list[Text]:
    """Of a table of several models, whose text does not name what each leaves out."""
    numbers: dict[Text, list[Value]] = {}
    for number, context in enumerate(contexts, 1):
        if columns := context.model.absorbed_columns:
            said = narrator.say("regression.absorbed", columns=context.columns_by_term(columns))
            numbers.setdefault(said, []).append(narrator.say("columns.number", number=number))
    return [
        said if len(own) == len(contexts) else narrator.say("note.in_columns", columns=join(own), note=said)
        for said, own in numbers.items()
    ]
