"""The effect of a treatment in each period around its start."""

from reportgen.analyses.kind import Kind
from reportgen.models.event_study import compute_event_study, event_study_record
from reportgen.sections.kinds.event_study import word_event_study

KIND = Kind(compute_event_study, event_study_record, word_event_study)
