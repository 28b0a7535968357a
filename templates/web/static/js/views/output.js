// The right half: the report, the review sheet or the table, and whatever stands in the report's way.

import { refreshReport } from "../building.js";
import { byId, h, show } from "../dom.js";
import { menu } from "../fields/inputs.js";
import { isShown, lackingField, obstacles, problemNote } from "../problems.js";
import { redraw, state } from "../store.js";
import { headings, jumpTo, showPage } from "./frames.js";
import { empty, progress, tabList } from "./parts.js";
import { table } from "./table.js";
import { goTo, openTab } from "./tabs.js";
import { showLine } from "./text.js";

let drawnTable = [];

export function drawOutput() {
  const { pane, report, outcome } = state;
  const page = pane === "table" ? null : report?.[pane];
  const panes = [
    { name: "report", title: "报告" },
    { name: "review", title: "审阅单", badge: report?.warnings.length },
    { name: "table", title: "数据表" },
  ];
  const choose = (name) => {
    state.pane = name;
    redraw();
  };
  const contents = page && menu({ class: "contents", "aria-label": "跳到章节", blank: "跳到…", choices: headings(), onchange: (id) => (jumpTo(id), redraw()) });
  show(byId("output-bar"), tabList("pane", "预览的内容", panes, pane, choose), progress("data") || progress("preview") || contents);
  show(byId("obstacles"), outcome?.cancelled ? cancelled() : obstacle());
  byId("output").ariaBusy = Boolean(state.working.preview);
  byId("frames").classList.toggle("stale", Boolean(outcome && !outcome.report));
  showPage(page, `${state.spec} ${pane}`);
  // The table has thousands of cells, and most redraws are not about it.
  const subject = [pane, state.survey, state.survey?.page];
  if (pane !== "table" || subject.some((part, index) => part !== drawnTable[index])) {
    show(byId("instead"), pane === "table" ? table() : !page && nothingYet());
  }
  drawnTable = subject;
}

function nothingYet() {
  if (state.values?.analyses.length === 0) {
    const onward = state.tab !== "analyses" && h("button", { onclick: () => openTab("analyses") }, "去选择分析");
    return empty("file", "报告将显示在这里", "选好分析之后，每改一处，这里的表格、图和文字都会随之更新。", onward);
  }
  return state.outcome ? empty("file", "还差一点", "处理好上面提到的地方，报告就会显示在这里。") : empty("file", "正在生成报告", "");
}

function cancelled() {
  return h(".note.todo", {}, h("p", {}, "已取消，预览没有更新。"), h("button.link", { onclick: refreshReport }, "重新生成"));
}

// One at a time. If the form already shows it, a line is enough.
function obstacle() {
  const [first, ...others] = obstacles();
  if (!first) return null;
  const more = others.length > 0 && `另有 ${others.length} 处。`;
  const isInText = state.tab === "text" && first.line > 0;
  const go = h("button.link", { onclick: () => (isInText ? showLine(first.line) : goTo(first)) }, isInText ? `转到第 ${first.line} 行` : "前往");
  const isPlaced = first.line > 0 || first.keys.length > 0;
  const lacking = !isInText && lackingField(first);
  if (!lacking && !isShown(first)) return problemNote(first, isPlaced && go, more && h("small", {}, more));
  if (state.pane === "table") return null;
  const text = lacking ? `填写${lacking.title}之后，报告就会更新。` : `${first.answers.length ? "回答左边的问题" : "改正左边标出的地方"}之后，报告就会更新。`;
  return h(".note.todo", {}, h("p", {}, text, more), go);
}
