"""The table of a selection's steps, to which each family adds its own measures."""

from collections.abc import Sequence

from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.models.selection import Move
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Heading, decimal, row


def moves_table(
    context: ModelContext,
    measures: Sequence[Heading],
    steps: Sequence[tuple[Move, Sequence[Value | None]]],
    note: Text = (),
) -> Table:
    narrator = context.narrator
    actions = [action for action in ("enter", "remove") if any(move.action == action for move, _ in steps)]
    body = [
        row(
            number,
            *(context.columns_name(move.group) if move.action == action else None for action in actions),
            *cells,
        )
        for number, (move, cells) in enumerate(steps, 1)
    ]
    moved: list[Heading] = [(action, "left") for action in actions]
    headings = [*decimal("step"), *moved, *measures]
    return narrator.table(
        "steps",
        headings,
        body,
        [
            narrator.say(
                "note.steps.removed" if actions == ["remove"] and context.model.law else "note.steps"
            ),
            note,
        ],
        response=context.response,
    )
