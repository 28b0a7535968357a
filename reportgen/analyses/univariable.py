"""单因素分析: each response against each factor or numeric variable in turn, all on the same rows."""

from reportgen.analyses.kind import Kind
from reportgen.design.sample import select_rows
from reportgen.models.associations import Associations, associate, association_records
from reportgen.models.records import Record, sample_record
from reportgen.models.study import Study
from reportgen.sections.description.associations import word_univariable
from reportgen.spec.analyses import UnivariableOptions


def compute(options: UnivariableOptions, study: Study) -> list[Associations]:
    written = options.responses
    everything = study.terms([*written, *options.x])
    sample = select_rows(study.scope, everything, study.filters(options.filter))
    terms = list(dict.fromkeys(everything[len(written) :]))
    return [
        associate(sample, response, terms, study.alpha, options.test == "rank")
        for response in dict.fromkeys(everything[: len(written)])
    ]


def record(by_response: list[Associations]) -> Record:
    tests = [test for associations in by_response for test in association_records(associations)]
    return {"sample": sample_record(by_response[0].sample), "tests": tests}


KIND = Kind(compute, record, word_univariable)
