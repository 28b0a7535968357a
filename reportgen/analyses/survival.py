"""生存分析: Kaplan–Meier curves and log-rank tests."""

from reportgen.analyses.kind import Kind
from reportgen.models.survival import compute, record
from reportgen.sections.kinds.survival import word

KIND = Kind(compute, record, word)
