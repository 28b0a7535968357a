// The table as we read it, a page at a time.

import { askWorker } from "../api.js";
import { refreshSurvey } from "../building.js";
import { h, icon } from "../dom.js";
import { isUsable } from "../fields/variables.js";
import { variableNamed } from "../schema.js";
import { redraw, state } from "../store.js";
import { counted, empty } from "./parts.js";
import { goTo } from "./tabs.js";

export function table() {
  const { survey } = state;
  if (!survey) return empty("table", "正在读取数据", "");
  if (survey.cancelled) return empty("table", "已取消读取", "", h("button", { onclick: refreshSurvey }, "重新读取"));
  if (!survey.page) return empty("table", "还不能读出表格", "处理好上面的问题，表格就会显示在这里。");
  const { names, lines, transposed } = survey.page;
  const columns = names.map((name) => variableNamed(name) ?? { name });
  const gaps = columns.map(({ made_missing = [] }) => new Set(["", ...made_missing.map(([value]) => value)]));
  const title = (variable) => {
    const onclick = () => goTo({ keys: ["variables", variable.key ?? variable.name] });
    const button = h("button", { onclick, tabindex: -1, title: variable.name }, icon(isUsable(variable) ? variable.kind : "other"), h("span", {}, variable.name), variable.label && !variable.name.includes(variable.label) && h("small", {}, variable.label));
    return h("th", { scope: "col", class: variable.kind }, button);
  };
  const cell = (text, index) => h("td", { class: `${columns[index].kind} ${gaps[index].has(text) ? "gap" : ""}`, title: gaps[index].has(text) ? "缺失" : null }, text);
  const row = ({ number, cells, reason, text }) =>
    h("tr", { class: reason && "aside" }, h("th", { scope: "row" }, number), cells ? cells.map(cell) : h("td", { colspan: names.length }, h("span.reason", {}, reason), text));
  const grid = h("table", {}, h("thead", {}, h("tr", {}, h("th", { scope: "col" }, transposed ? "列" : "行"), columns.map(title))), h("tbody", {}, lines.map(row)));
  return [h(".sheet", { key: survey.page.start, tabindex: 0, role: "region", "aria-label": "数据表" }, grid), pager(survey)];
}

function pager(survey) {
  const { cases, columns, page: { start, size, names } } = survey;
  const last = Math.floor((cases - 1) / size) * size;
  const turn = (text, to) => {
    const onclick = async () => {
      const page = await askWorker("data", "rows", {}, { start: to });
      if (page.lines) survey.page = page;
      redraw();
    };
    return h("button.link", { key: text, disabled: to === start, onclick }, text);
  };
  const cut = names.length < columns && `，只显示前 ${names.length} 列`;
  return h(
    "footer.pager",
    {},
    h("span", {}, `第 ${counted(start + 1)}～${counted(Math.min(start + size, cases))} 条，共 ${counted(cases)} 条`, cut),
    last > 0 && [turn("开头", 0), turn("上一页", Math.max(start - size, 0)), turn("下一页", Math.min(start + size, last)), turn("末尾", last)],
  );
}
