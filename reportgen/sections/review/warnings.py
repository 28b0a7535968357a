"""Cautions in order of seriousness, each accepted or not, for the sheet, the results and the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from reportgen.document.nodes import Block, Section
from reportgen.document.text import Text, plain
from reportgen.flow import flow
from reportgen.models.notices import Notice
from reportgen.models.records import Record
from reportgen.sections.blocks import spec_line
from reportgen.sections.contribution import Caution
from reportgen.sections.review.citations import Citations
from reportgen.sections.titles import Titled
from reportgen.spec.load import LoadedSpec
from reportgen.spec.warnings import Check, WarningCode
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator, paragraph


@dataclass(frozen=True)
class ReportWarning:
    """Something that the author should act on or knowingly accept."""

    caution: Caution
    analysis: str | None  # its id; None for the report as a whole
    title: Text  # of that analysis, if the report has several
    accepted: bool

    @property
    def code(self) -> str:
        return self.caution.notice.code

    @property
    def values(self) -> Record:
        return self.caution.notice.values

    @property
    def name(self) -> str:
        """The narrowest word that accepts it."""
        return _name(self.caution.notice)

    def record(self) -> Record:
        return {
            "code": self.code,
            "analysis": self.analysis,
            "values": self.values,
            "accepted": self.accepted,
        }

    def __str__(self) -> str:
        code = self.code if self.name == self.code else f"{self.code}: {self.name}"
        where = f"{plain(self.title)}：" if self.title else ""
        line = f"{'已接受' if self.accepted else '警告'} [{code}] {where}{plain(self.caution.problem)}"
        return "".join(character if character.isprintable() else " " for character in line)


def _name(notice: Notice) -> str:
    return str(notice.values["check"]) if notice.code == "check_failed" else notice.code


def _rank(name: str, order: Sequence[str]) -> int:
    return order.index(name) if name in order else len(order)


def _slips(narrator: Narrator, loaded: LoadedSpec) -> Iterator[Caution]:
    for slip in list(narrator.catalogue.slips.values()):
        problem = narrator.say(
            "review.unused_override.name" if slip.name else "review.unused_override.key",
            place=loaded.place(("wording", slip.key)),
            key=slip.key,
            name=slip.name,
            hint=slip.hint,
        )
        notice = Notice("unused_override", {"key": slip.key, "name": slip.name or None})
        yield Caution(notice, problem, narrator.say("review.unused_override.remedy"))


def gather_warnings(
    narrator: Narrator,
    loaded: LoadedSpec,
    cautions: Sequence[tuple[Titled | None, Caution]],
    citations: Citations,
) -> list[ReportWarning]:
    """To be called once all else is worded, when every override that cannot be used has shown itself."""
    spec = loaded.spec
    warnings: list[ReportWarning] = []
    for analysis, caution in (*cautions, *((None, slip) for slip in _slips(narrator, loaded))):
        accepted = {*spec.accept, *(analysis.options.accept if analysis else ())}
        warning = ReportWarning(
            replace(caution, problem=citations.in_text(caution.problem)),
            analysis.options.id if analysis else None,
            analysis.title if analysis and len(spec.analyses) > 1 else (),
            bool(accepted & {caution.notice.code, _name(caution.notice)}),
        )
        if warning not in warnings:
            warnings.append(warning)
    return sorted(
        warnings,
        key=lambda warning: (
            _rank(warning.code, get_args(WarningCode)),
            _rank(warning.name, get_args(Check)),
        ),
    )


def _entry(narrator: Narrator, warning: ReportWarning) -> Section:
    caution = warning.caution
    is_known = warning.name in (*get_args(WarningCode), *get_args(Check))
    heading = narrator.say(
        "review.warning" if warning.name == warning.code else "review.warning.check",
        meaning=narrator.say(f"review.code.{warning.name}") if is_known else "",
        code=warning.code,
        check=warning.name,
    )
    where = narrator.say("review.warning.where", title=warning.title) if warning.title else ()
    blocks = [*paragraph(where, caution.problem), *paragraph(caution.remedy)]
    if caution.lines:
        is_listed = warning.title or warning.analysis not in (None, "main")
        place = narrator.say("review.place.analysis" if is_listed else "review.place.spec")
        key = "review.paste.any" if len(caution.lines) > 1 else "review.paste"
        blocks += paragraph(narrator.say(key, place=place))
        blocks += map(spec_line, caution.lines)
    return Section(heading, tuple(blocks))


def warning_sections(
    narrator: Narrator, warnings: Sequence[ReportWarning], accepted: Sequence[str]
) -> tuple[list[Section], list[Section]]:
    """Those that are open, and those that the spec accepts. `accepted` is its outermost list."""
    pending = [warning for warning in warnings if not warning.accepted]
    entries: list[Block] = [_entry(narrator, warning) for warning in pending]
    if pending:
        names: list[Value] = list(dict.fromkeys([*accepted, *(warning.name for warning in pending)]))
        advice = [*paragraph(narrator.say("review.accepting")), spec_line(f"accept: {flow(names)}")]
        entries += narrator.section("review.accepting", advice)
    settled = [_entry(narrator, warning) for warning in warnings if warning.accepted]
    return narrator.section("review.warnings", entries), narrator.section("review.accepted", settled)
