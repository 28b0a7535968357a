"""A whole family from its law."""

from reportgen.models.family import Family
from reportgen.models.likelihood import fitting
from reportgen.models.likelihood.diagnosis import diagnose
from reportgen.models.likelihood.law import Law
from reportgen.models.likelihood.summary import compare_nested, summarize


def likelihood_family(law: Law) -> Family:
    return Family(
        name=law.name,
        read_response=law.read_response,
        fit=fitting.fit,
        fit_roughly=fitting.fit,
        fit_widened=fitting.fit_widened,
        entry_tests=fitting.entry_tests,
        removal_tests=fitting.removal_tests,
        compare_nested=compare_nested,
        compare_groups=fitting.compare_groups,
        summarize=summarize,
        check=diagnose,
        scale_effect=fitting.scale_effect,
        law=law,
    )
