"""Which sheet of a workbook holds the table."""

from dataclasses import dataclass, replace

from reportgen.data.directions import Directions
from reportgen.data.finding.layout import cut_table, preview
from reportgen.data.readers.sheet import Sheet
from reportgen.data.table import Grid, Table
from reportgen.data.text import fold
from reportgen.errors import Answer, InputError, Problem, refuse, suggest


@dataclass(frozen=True)
class _Candidate:
    sheet: Sheet
    content: Grid | InputError


def cut_sheet(sheets: list[Sheet], directions: Directions) -> Table:
    named = None if directions.sheet is None else _find(directions.sheet, sheets)
    candidates: list[_Candidate] = []
    for sheet in sheets:
        if named not in (None, sheet) and any(other.sheet is not named for other in candidates):
            continue  # one other sheet is enough to know that there was a choice
        try:
            if grid := sheet.read():
                candidates.append(_Candidate(sheet, grid))
        except InputError as error:
            candidates.append(_Candidate(sheet, error))
    allowed = [candidate for candidate in candidates if named in (None, candidate.sheet)]
    if not allowed:
        message = f"工作表“{named.name}”是空的" if named else "文件中没有数据"
        raise refuse(message, "请检查是否选对了文件和工作表。")
    chosen = allowed[0] if named else _choose(allowed, directions)
    name = chosen.sheet.name
    try:
        if isinstance(chosen.content, InputError):
            raise chosen.content
        table = cut_table(chosen.content, directions)
    except InputError as error:
        raise InputError(
            *(
                problem if problem.quote else replace(problem, place=f"工作表“{name}”{problem.place}")
                for problem in error.problems
            )
        ) from None
    return replace(table, sheet=name if len(candidates) > 1 else None)


def _find(wanted: str, sheets: list[Sheet]) -> Sheet:
    alike = [sheet for sheet in sheets if sheet.name == wanted] or [
        sheet for sheet in sheets if fold(sheet.name).casefold() == fold(wanted).casefold()
    ]
    if len(alike) != 1:
        hint = suggest(wanted, [sheet.name for sheet in sheets])
        raise refuse(f"工作簿中没有名为“{wanted}”的工作表", hint, quote=wanted)
    return alike[0]


def _choose(candidates: list[_Candidate], directions: Directions) -> _Candidate:
    if len(candidates) == 1 and not candidates[0].sheet.hidden:
        return candidates[0]
    fits = {}
    for candidate in candidates:
        mentions, width = (
            preview(candidate.content, directions) if isinstance(candidate.content, Grid) else (0, 0)
        )
        fits[candidate.sheet.name] = (mentions, width > 1, not candidate.sheet.hidden)
    best = max(fits.values())
    fitting = [candidate for candidate in candidates if fits[candidate.sheet.name] == best]
    names = [candidate.sheet.name for candidate in fitting]
    if fitting[0].sheet.hidden:
        message = f"最合适的工作表“{names[0]}”是隐藏的，可能是不再使用的旧数据"
        hint = (
            "若要用看得见的工作表，请核对配置中的列名与它的是否一致。"
            if len(candidates) > len(fitting)
            else ""
        )
    elif len(fitting) > 1 and (best[0] or best[1]):
        message = f"有{len(fitting)}个工作表都可能是要分析的数据：{'、'.join(names[:20])}"
        hint = ""
    else:
        return fitting[0]
    answers = tuple(Answer(("data", "sheet"), name, f"若要用“{name}”") for name in names[:5])
    raise InputError(Problem(message, hint=hint, answers=answers))
