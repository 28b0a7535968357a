"""The one paragraph of statistical methods."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from reportgen.document.text import Text, literal, plain
from reportgen.sections.blocks import as_one_sentence, sentences
from reportgen.sections.contribution import Contribution, Method, Topic
from reportgen.sections.description.associations import comparison_sentences
from reportgen.version import __version__
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator

# Their sentences are short and parallel: 两组比较采用…；多组比较采用…
_LISTED_TOPICS = ("description", "comparison", "correlation", "survival", "screening", "model", "effects")


def _standard_errors(narrator: Narrator, whole: Contribution) -> list[Method]:
    kinds = list(dict.fromkeys(whole.standard_errors))
    if not any(kinds):
        return []
    key = (
        "methods.errors"
        if len(kinds) == 1
        else "methods.various_errors"
        if all(kinds)
        else "methods.mixed_errors"
    )
    return [
        Method(
            "model", narrator.say(key, errors=join(kinds, "或"), first=kinds[0], others=join(kinds[1:], "或"))
        )
    ]


def _told_apart(narrator: Narrator, methods: Sequence[Method]) -> list[Method]:
    """Where responses have different models, each model names its own."""
    responses: dict[Text, dict[Text, None]] = {}
    for method in methods:
        if method.response and method.topic == "model":
            responses.setdefault(method.text, {})[method.response] = None
    everyone = [response for own in responses.values() for response in own]
    if len(responses) < 2 or len(set(everyone)) < len(everyone):
        return list(methods)
    if narrator.style.is_stacked:  # the first is the chapter's model, and the others are its variants
        del responses[next(iter(responses))]
    return [
        Method(
            "model", narrator.say("methods.of_responses", responses=[*responses[method.text]]) + method.text
        )
        if method.text in responses
        else method
        for method in methods
    ]


def _told_from_each_other(narrator: Narrator, names: Sequence[Text]) -> Value:
    """死亡和复发或死亡 could be read as three."""
    if len(names) > 1 and any("或" in plain(name) and "“" not in plain(name) for name in names):
        return [narrator.say("group.quoted", level=name) for name in names]
    return [*names]


def _for_all_endpoints(narrator: Narrator, methods: Sequence[Method]) -> list[Method]:
    """Sentences that differ only in their endpoint become one."""
    names: dict[str, dict[str, dict[Text, None]]] = {}
    for method in methods:
        for name, value in method.shared_names:
            names.setdefault(method.shared_key, {}).setdefault(name, {})[value] = None
    shared: dict[str, Text] = {}
    for key, own in names.items():
        if any(len(values) > 1 for values in own.values()):
            listed = {name: _told_from_each_other(narrator, [*values]) for name, values in own.items()}
            shared[key] = narrator.say(key, **listed)
    return [replace(method, text=shared.get(method.shared_key, method.text)) for method in methods]


def _one_rule(narrator: Narrator, methods: Sequence[Method]) -> list[Method]:
    """A table of all the cases and one by group choose between means and medians alike."""
    rules = [method for method in methods if method.is_special and method.shared_key]
    if len({rule.shared_key for rule in rules}) < 2:
        return list(methods)
    tests, branches = ({dict(rule.shared_names)[name] for rule in rules} for name in ("test", "branch"))
    branch = plain(branches.pop()) if len(branches) == 1 else ""
    text = narrator.say(f"methods.baseline.both{branch}", test=max(tests, key=lambda test: len(plain(test))))
    return [Method("description", text, True) if method in rules else method for method in methods]


def _whose_screening(narrator: Narrator, whole: Contribution) -> list[Method]:
    """A screening that only some of the responses had names them."""
    responses = {expression for expression, role in whole.variables if role == "response"}
    screenings = [method for method in whole.methods if method.topic == "screening" and method.response]
    if len({method.response for method in screenings}) >= len(responses):
        return list(whole.methods)
    return [
        Method("screening", narrator.say("methods.screen.of", response=method.response) + method.text)
        if method in screenings
        else method
        for method in whole.methods
    ]


def _descriptions(narrator: Narrator, methods: Sequence[Method]) -> list[Method]:
    """After the rule of the baseline tables, the other forms are for what that leaves."""
    rules = [method for method in methods if method.is_special]
    if not rules:
        return list(methods)
    means, medians, elsewhere, both = (
        narrator.say(f"methods.{key}")
        for key in ("summaries", "medians", "summaries_elsewhere", "with_medians")
    )
    said = [means] if any(method.shared_key == "methods.baseline.except" for method in methods) else []
    if {dict(rule.shared_names).get("branch") for rule in rules} == {literal(".skewed")}:
        said.append(medians)
    reworded = {means: elsewhere, medians: narrator.say("methods.medians_elsewhere")}
    kept = [replace(own, text=reworded.get(own.text, own.text)) for own in methods if own.text not in said]
    last = [elsewhere, both, narrator.say("methods.frequencies")]
    return sorted(
        kept,
        key=lambda own: last.index(own.text) if own.text in last else -1 + own.shared_key.endswith("except"),
    )


def methods_paragraph(narrator: Narrator, whole: Contribution) -> Text:
    said: dict[str, Method] = {}
    stated = _descriptions(narrator, _whose_screening(narrator, whole))
    stated = _for_all_endpoints(narrator, _one_rule(narrator, stated))
    models_first = sorted(stated, key=lambda method: not (method.response and method.topic == "model"))
    methods = [*_told_apart(narrator, models_first), *_standard_errors(narrator, whole)]
    for method in sorted(methods, key=lambda method: get_args(Topic).index(method.topic)):
        own = {
            plain(sentence): Method(method.topic, sentence)
            for sentence in sentences(method.text)
            if said.get(plain(sentence), method).topic == method.topic
        }
        if own.keys() - said.keys():  # what several models share follows the last of them
            said = {key: earlier for key, earlier in said.items() if key not in own} | own
    passages = []
    for topic in get_args(Topic):
        texts = [method.text for method in said.values() if method.topic == topic]
        if topic == "comparison":  # whichever table first called for each
            usual = comparison_sentences(narrator)
            texts.sort(key=lambda text: usual.index(text) if text in usual else len(usual))
        passages.append(as_one_sentence(texts) if topic in _LISTED_TOPICS else join(texts))
    return join([*passages, narrator.say("methods.closing", version=__version__)])
