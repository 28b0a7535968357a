"""The review sheet may mention the manuscript's tables and figures, by their numbers there."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.nodes import Block, Document, Equation, Figure, Items, Paragraph, Table, walk
from reportgen.document.text import Text
from reportgen.sections.blocks import rewrite
from reportgen.wording.narrator import Narrator


class Citations:
    def __init__(self, narrator: Narrator, manuscript: Document) -> None:
        self._elsewhere = narrator.say("review.cited.elsewhere")
        self._names = {
            block.key: narrator.say("review.cited", label=block.serial.label)
            for block in walk(manuscript.sections)
            if isinstance(block, Table | Figure | Equation) and block.serial
        }

    def in_text(self, text: Text, own: frozenset[str] = frozenset()) -> Text:
        """References to the `own` keys are left for the sheet's numbering."""
        cited: Text = ()
        for run in text:
            is_foreign = run.reference and run.reference not in own
            cited += self._names.get(run.reference, self._elsewhere) if is_foreign else (run,)
        return cited

    def in_blocks(self, blocks: Sequence[Block]) -> list[Block]:
        """Figures are left out: drawing them would double the time of a build."""
        own = frozenset(block.key for block in walk(blocks) if isinstance(block, Table | Equation))

        def cited(block: Block) -> Block | None:
            match block:
                case Paragraph():
                    return replace(block, text=self.in_text(block.text, own))
                case Items():
                    return Items(tuple(self.in_text(item, own) for item in block.items))
                case Table():
                    return replace(block, notes=self.in_text(block.notes, own), caption_en=())
            return None if isinstance(block, Figure) else block

        return rewrite(blocks, cited)
