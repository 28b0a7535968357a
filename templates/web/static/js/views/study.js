// From what the user is studying to the usual chapter. The server proposes; this only asks.

import { askWorker } from "../api.js";
import { h, icon } from "../dom.js";
import { addButton, segments } from "../fields/inputs.js";
import { variablePicker } from "../fields/variables.js";
import { problemNote } from "../problems.js";
import { edit, whenSaved } from "../saving.js";
import { variables } from "../schema.js";
import { focusOn, redraw, remember, setup, state } from "../store.js";
import { chooseKind, titleOf } from "./analyses.js";
import { heading } from "./parts.js";

const SHORT_CHOICES = 8; // characters that fit in half the width

// Roles are in no spec until the chapter is made, so the browser's tab keeps them over a reload.
const shelf = () => `study of ${state.spec}`;

export function resumeStudy() {
  const study = JSON.parse(sessionStorage.getItem(shelf()));
  if (study) propose(state.ui.set("study", study).get("study"));
}

function leaveStudy(next, then) {
  sessionStorage.removeItem(shelf());
  remember("study", next, then);
}

export function studyChooser() {
  const study = state.ui.get("study");
  if (study && !study.isStale && study.survey !== state.survey) propose(study); // a variable has changed
  if (study) return roles(study);
  const choose = (name) => () => {
    state.ui.set("study", { name, chosen: {} });
    if (!state.report) state.pane = "table";
    propose(state.ui.get("study")).then(() => redraw(focusOn("study-back")));
  };
  const tile = ({ name, title, about }, index) =>
    h("button.tile", { key: name, id: index ? null : "first-study", onclick: choose(name) }, h("span.emblem", {}, icon(name)), h("span.name", {}, title, h("small", {}, about)), icon("fold"));
  const back = state.values.analyses.length > 0 && h("button.link", { onclick: () => remember("study", undefined) }, "返回");
  return [
    heading("你研究的是什么？", "程序会拟好这类研究通常要做的分析，之后都可以修改。", back),
    h(".tiles.wide", {}, setup.studies.map(tile)),
    h(".buttons", {}, addButton("都不是，我自己选分析方法", chooseKind)),
  ];
}

async function propose(study) {
  const ticket = (study.ticket = Symbol());
  Object.assign(study, { isStale: true, survey: state.survey });
  sessionStorage.setItem(shelf(), JSON.stringify({ name: study.name, chosen: study.chosen }));
  await whenSaved();
  const proposal = await askWorker("data", "study", { study: study.name, chosen: study.chosen });
  if (study.ticket === ticket) Object.assign(study, { proposal, isStale: false });
  redraw();
}

function roles(study) {
  const { title, about } = setup.studies.find(({ name }) => name === study.name);
  const { roles = [], edits, outline = [], findings = [], notes = [], problems = [] } = study.proposal ?? {};
  const role = ({ key, title, help, many, eligible, values, required, choices }) => {
    const id = `role-${encodeURIComponent(key)}`;
    const among = eligible.map((name) => variables().find((variable) => variable.name === name) ?? { name, kind: "numeric" });
    const onchange = (chosen) => {
      study.chosen[key] = chosen;
      propose(study);
      redraw();
    };
    const shown = study.isStale ? (study.chosen[key] ?? values) : values;
    if (choices.length) {
      const box = segments({ id, label: title, value: shown[0], choices, onchange: (value) => onchange([value]) });
      const isShort = choices.map(({ name }) => name).join("").length <= SHORT_CHOICES;
      return h(".field", { key, class: isShort && "short" }, h("span.label", {}, title), box, h("p.help", {}, help));
    }
    const box = variablePicker({ id, label: title, among, onchange, values: shown, most: many ? null : 1, typed: null });
    return h(".field", { key, class: !many && "short" }, h("label", { for: id }, title, !required && h("small", {}, "可以不选")), box, h("p.help", {}, eligible.length ? help : "数据中没有合适的变量。可以在“变量”一步中改类型或新建变量。"));
  };
  const accept = () => {
    const first = state.values.analyses.length;
    edit(edits);
    state.pane = "report";
    leaveStudy(undefined);
    remember("analysis", null, focusOn(`at-analyses/${first}`));
  };
  const back = h("button.link", { id: "study-back", onclick: () => leaveStudy(null, focusOn("first-study")) }, "换一种");
  const remark = (text) => h(".note.todo", { key: text }, h("p", {}, text));
  const lacking = roles.find(({ values, required }) => required && !values.length);
  const steps = outline.length ? outline.map(titleOf) : lacking ? [`还需要选择：${lacking.title}`] : [];
  const plan = h("ol.plan", { "aria-label": "这一章将包括" }, steps.map((name) => h("li", {}, name)));
  return [
    heading(title, about, back),
    problems.map((problem) => problemNote(problem)),
    findings.map(remark),
    study.proposal ? h(".fields", {}, roles.map(role)) : h("p.hint", {}, "正在查看数据…"),
    notes.map(remark),
    h("footer.next", {}, plan, h("button.primary", { disabled: !edits || study.isStale, onclick: accept }, "生成这一章")),
  ];
}
