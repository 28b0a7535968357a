"""Whether one variable's slope depends on another."""

from reportgen.analyses.kind import Kind
from reportgen.models.moderation import compute_moderation, moderation_record
from reportgen.sections.kinds.moderation import word_moderation

KIND = Kind(compute_moderation, moderation_record, word_moderation)
