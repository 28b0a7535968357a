"""All subsets of the candidates, ranked by one criterion."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.errors import refuse
from reportgen.models.appraisal import Appraisal, appraise
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.linear.summary import summarize
from reportgen.models.model import Model, enter
from reportgen.models.model_record import model_record
from reportgen.models.prepare import kept_terms, prepare
from reportgen.models.questions import read_questions
from reportgen.models.records import Record
from reportgen.models.selection import candidate_groups
from reportgen.models.study import Study, shown_parts
from reportgen.spec.analyses import SubsetsOptions
from reportgen.stats.subsets import Subsets, all_subsets

MAX_CANDIDATES = 20
MAX_COLUMNS = 80
MAX_RECORDED = 1023
PLOTTED_PER_SIZE = 30


@dataclass(frozen=True, eq=False)
class SubsetSearch:
    options: SubsetsOptions
    shown: frozenset[str]
    full: Model
    forced: tuple[int, ...]  # without the intercept
    subsets: Subsets
    ranking: Integers
    nearest: int | None  # the subset whose Cp is nearest its number of parameters, the full model aside
    chosen: Appraisal

    def columns(self, subset: int) -> list[int]:
        return sorted([*self.forced, *(column for group in self.subsets.members(subset) for column in group)])

    def plotted(self) -> tuple[Floats, Floats, Integers]:
        """Sizes and scores of the best few subsets of each size, and where each size's best stands."""
        sizes = self.subsets.parameters[self.ranking] - self.full.design.intercept
        scores = self.subsets.criteria[self.options.criterion][self.ranking]
        shown = np.concatenate(
            [np.flatnonzero(sizes == size)[:PLOTTED_PER_SIZE] for size in np.unique(sizes)]
        )
        return sizes[shown].astype(float), scores[shown], np.unique(sizes[shown], return_index=True)[1]


def compute_subsets(options: SubsetsOptions, study: Study) -> SubsetSearch:
    response, *terms = study.terms([options.y, *options.x])
    setup = prepare(study, options, response, terms)
    questions = read_questions(study, options, [setup.design])
    forced, groups = candidate_groups(setup.design, kept_terms(study, options.keep, terms), options.dummies)
    width = sum(map(len, groups))
    if len(groups) > MAX_CANDIDATES or width > MAX_COLUMNS:
        limits = f"全子集回归至多{MAX_CANDIDATES}个候选自变量、{MAX_COLUMNS}列"
        message = f"{limits}，这里有{len(groups)}个、{width}列。"
        raise refuse(message, "请减少候选自变量，或改用 method: stepwise。", quote="x")
    full = enter(setup)
    forced = [column for column in forced if column in full.columns]
    groups = [tuple(column for column in group if column in full.columns) for group in groups]
    groups = [group for group in groups if group]
    if full.fit.is_perfect or not groups:
        cause = "全部自变量恰好完全拟合了因变量" if groups else "没有可供选择的自变量"
        raise refuse(f"{cause}，无法比较各个子集。", "请检查 x 和 keep，或改用普通的回归分析。", quote="x")
    subsets = all_subsets(inference_of(full).fit, groups, forced)
    slopes = tuple(column for column in forced if column in full.slopes)
    considered = np.arange(0 if slopes else 1, len(subsets.parameters))
    ranking = subsets.ranking(options.criterion, considered)
    distances = np.abs(subsets.criteria["cp"] - subsets.parameters)[considered[:-1]]
    nearest = int(considered[distances.argmin()]) if len(distances) else None
    best = int(ranking[0])
    columns = sorted([*forced, *(column for group in subsets.members(best) for column in group)])
    chosen = appraise(enter(setup, columns), questions)
    chosen = replace(chosen, summary=replace(summarize(chosen.model), cp=float(subsets.criteria["cp"][best])))
    return SubsetSearch(
        options, shown_parts(study.style, options), full, slopes, subsets, ranking, nearest, chosen
    )


def _subset_record(result: SubsetSearch, subset: int) -> Record:
    regressors = [result.full.design.regressors[column] for column in result.columns(subset)]
    is_separate = result.options.dummies == "separate"
    names = (
        f"{regressor.term.name}[{regressor.level}]"
        if is_separate and regressor.level
        else regressor.term.name
        for regressor in regressors
    )
    scores = {name: float(values[subset]) for name, values in result.subsets.criteria.items()}
    return {"terms": list(dict.fromkeys(names)), **scores}


def subsets_record(result: SubsetSearch) -> Record:
    return model_record(result.chosen, result.shown) | {
        "subset_count": len(result.ranking),
        "subsets": [
            {"rank": rank, **_subset_record(result, subset)}
            for rank, subset in enumerate(result.ranking[:MAX_RECORDED].tolist(), 1)
        ],
        "nearest_cp": None if result.nearest is None else _subset_record(result, result.nearest),
    }
