// The first step: what we made of the file, our questions about it, and which rows to use.

import { h, icon } from "../dom.js";
import { field, folded } from "../fields/field.js";
import { placeProblems } from "../problems.js";
import { reportField } from "../schema.js";
import { state } from "../store.js";
import { counted, heading, nextStep } from "./parts.js";
import { openTab } from "./tabs.js";

export const DATA_KEYS = ["data", "filter", "sample", "weights", "panel"];

export function dataTab() {
  const isQuestion = ({ answers }) => answers.length > 0;
  const questions = ["data", "weights", "variables"].flatMap((key) => placeProblems([key], isQuestion));
  const [filter, ...rest] = DATA_KEYS.slice(1).map(reportField).filter(Boolean);
  const reading = reportField("data").shape.fields;
  const form = h(
    ".fields",
    {},
    field(filter, []),
    folded("读取方式", reading.filter(({ key }) => key !== "source"), ["data"]),
    folded("缺失、权重与面板", rest, []),
  );
  const isClear = state.survey?.page && !questions.length;
  return [
    heading("核对数据", "右边是程序读到的表格。原文件不会被改动。"),
    state.survey?.page && summary(state.survey),
    placeProblems(["data"]),
    questions.length > 0 && h("section.stack", { "aria-label": "需要确认的问题" }, h("h3", {}, `有 ${questions.length} 处需要你确认`), questions),
    isClear && h("p.clear", {}, icon("check"), "数据中没有需要确认的地方。"),
    form,
    nextStep("下一步：变量", () => openTab("variables")),
  ];
}

function summary({ file, sheet, cases, columns, set_aside, page }) {
  const unit = page.transposed ? "列" : "行";
  const aside = set_aside.map(({ reason, count }) => `${reason} ${counted(count)} ${unit}`).join("，");
  const figure = (number, name) => h("p", {}, h("strong", {}, counted(number)), name);
  return h(
    ".summary",
    {},
    h(".source", {}, h("strong", {}, file), sheet && h("small", {}, `工作表“${sheet}”`), aside && h("small", {}, `未作为记录：${aside}`)),
    figure(cases, "条记录"),
    figure(columns, "列"),
  );
}
