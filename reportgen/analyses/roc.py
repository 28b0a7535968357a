"""ROC曲线分析: how well markers or fitted models tell the cases with an event from the others."""

from reportgen.analyses.kind import Kind
from reportgen.models.roc import compute, record
from reportgen.sections.kinds.roc import word

KIND = Kind(compute, record, word)
