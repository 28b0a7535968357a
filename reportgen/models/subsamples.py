"""Whether a coefficient differs between subsamples to which the same model was fitted."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Integers
from reportgen.design.scope import Term
from reportgen.evidence import Test
from reportgen.models.model import Model


@dataclass(frozen=True)
class Differences:
    positions: tuple[int, ...]  # of the models that are compared
    tests: dict[Term, Test]
    shared_clusters: int  # those with rows in more than one of the subsamples


def compare_subsamples(models: Sequence[Model], treatments: Collection[Term]) -> Iterator[Differences]:
    """Among models that differ only in their rows, those that share no row. The whole sample is not one."""
    alike: dict[object, list[int]] = {}
    for position, model in enumerate(models):
        design = model.design
        kind = (
            design.response,
            design.terms,
            design.intercept,
            model.errors,
            model.law,
            model.setup.strategy,
        )
        alike.setdefault(kind, []).append(position)
    for positions in alike.values():
        for split in _splits({position: models[position].design.sample.rows for position in positions}):
            parts = [models[position] for position in split]
            terms = [term for term in parts[0].terms if _means_the_same(term, parts, term in treatments)]
            yield Differences(
                split, parts[0].setup.family.compare_groups(parts, terms), _shared_clusters(parts)
            )


def _splits(rows: dict[int, Integers]) -> list[tuple[int, ...]]:
    """Runs of neighbours that do not overlap."""
    runs: list[list[int]] = [[]]
    for position, own in rows.items():
        if any(np.isin(own, rows[other], kind="table").any() for other in runs[-1]):
            runs.append([])
        runs[-1].append(position)
    return [tuple(run) for run in runs if len(run) > 1]


def _means_the_same(term: Term, models: Sequence[Model], is_treatment: bool) -> bool:
    """It stands alone and is identified, with the same levels against the same reference, in every model."""
    for model in models:
        if term not in model.terms:
            return False
        is_alone = is_treatment or any(group.terms == (term,) and group.is_simple for group in model.groups)
        # z() scales each subsample by its own SD.
        is_rescaled = any(call.function == "z" for call in model.design.centres)
        if not is_alone or is_rescaled or not all(map(model.coefficient, model.terms[term])):
            return False
    regressors = {tuple(model.design.regressors[column] for column in model.terms[term]) for model in models}
    codings = [model.design.sole_coding(term.expression) for model in models]
    return len(regressors) == len({coding and tuple(coding.present) for coding in codings}) == 1


def _shared_clusters(models: Sequence[Model]) -> int:
    rows = [model.design.sample.rows for model in models]
    if not (clusterings := models[0].errors.cluster_numbers(np.concatenate(rows))):
        return 0
    present = [np.unique(own) for own in np.split(clusterings[0], np.cumsum([len(own) for own in rows]))]
    return int((np.bincount(np.concatenate(present)) > 1).sum())
