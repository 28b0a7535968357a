"""Whether a predictor is linked to a response through other variables."""

from reportgen.analyses.kind import Kind
from reportgen.models.mediation.analysis import compute_mediation
from reportgen.models.mediation.record import mediation_record
from reportgen.sections.mediation.chapter import word_mediation

KIND = Kind(compute_mediation, mediation_record, word_mediation)
