"""一般资料, overall or by group."""

from reportgen.analyses.kind import Kind
from reportgen.models.baseline import baseline_record, compute_baseline
from reportgen.sections.baseline.chapter import word_baseline

KIND = Kind(compute_baseline, baseline_record, word_baseline)
