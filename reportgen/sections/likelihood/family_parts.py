"""What a likelihood family says in its own way, beyond its own versions of the wording's entries."""

from collections.abc import Sequence
from typing import Literal

from reportgen.document.nodes import Figure, Row
from reportgen.document.text import Text
from reportgen.models.diagnosis import Diagnosis
from reportgen.sections.contribution import Contribution
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value


class FamilyParts:
    r2: Literal["nagelkerke", "mcfadden"] | None = "nagelkerke"  # the pseudo-R² that its field reports

    def frame(self, context: ModelContext) -> Contribution:
        """Its further variables, codings and sentences of the methods."""
        return Contribution()

    def outcomes(self, context: ModelContext) -> Text:
        """The sentence that counts the outcomes, and so names the event."""
        return ()

    def measures(self, context: ModelContext) -> dict[str, Value]:
        """For the table of fit and the foot of a table of several models, by keys under `column.`."""
        return {}

    def fit_sentences(self, context: ModelContext) -> Sequence[Text]:
        """After the model's test."""
        return ()

    def last_rows(self, context: ModelContext) -> Sequence[Row]:
        """Of the table of coefficients, such as thresholds."""
        return ()

    def checks(self, context: ModelContext) -> tuple[Sequence[Text], Sequence[Figure]]:
        """The sentences on its own checks of a sound fit, and the figures that they mention."""
        return (), ()

    def doubts(self, context: ModelContext, diagnosis: Diagnosis) -> Sequence[Text]:
        """For the limitations: departures that `checks` reports, though too slight for a warning."""
        return [
            context.say(f"limit.{aspect}.slight")
            for aspect, check in diagnosis.checks.items()
            if aspect in ("calibration", "parallel_lines") and check.verdict in ("slight", "minor")
        ]

    def finding(self, context: ModelContext) -> Text:
        """On the fit of a readable model, for the conclusion."""
        return ()
