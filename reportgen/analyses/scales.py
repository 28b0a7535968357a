"""信度、效度与共同方法偏差: whether the items measure what their scales say."""

from reportgen.analyses.kind import Kind
from reportgen.models.measurement import compute, record
from reportgen.sections.measurement.chapter import word

KIND = Kind(compute, record, word)
