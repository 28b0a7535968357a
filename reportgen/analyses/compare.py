"""Models ranked by their leave-one-out error."""

from reportgen.analyses.kind import Kind
from reportgen.models.linear.compare import comparison_record, compute_comparison
from reportgen.sections.kinds.compare import word_comparison

KIND = Kind(compute_comparison, comparison_record, word_comparison)
