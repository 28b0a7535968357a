// The steps on the left, and the way from a problem to its field.

import { byId, h } from "../dom.js";
import { flushTyping } from "../fields/inputs.js";
import { idOf } from "../paths.js";
import { fieldsAlong, variableNamed } from "../schema.js";
import { redraw, state } from "../store.js";
import { analysesTab } from "./analyses.js";
import { DATA_KEYS, dataTab } from "./data.js";
import { layoutTab } from "./layout.js";
import { empty } from "./parts.js";
import { showLine, textTab } from "./text.js";
import { VARIABLE_KEYS, variablesTab } from "./variables.js";

export const TABS = {
  data: { title: "数据", view: dataTab },
  variables: { title: "变量", view: variablesTab },
  analyses: { title: "分析", view: analysesTab },
  layout: { title: "版式", view: layoutTab },
  text: { title: "配置文本", view: textTab },
};

export function tabContent() {
  const isBroken = !state.values && state.tab !== "text";
  const mend = h("button.primary", { onclick: () => openTab("text") }, "查看配置文本");
  const content = isBroken ? empty("file", "配置文本中有写错的地方", "改正之后，或者撤销刚才的改动，表单就会恢复。", mend) : TABS[state.tab].view();
  return h(".tab", { key: `${state.spec} ${state.tab}`, class: `${state.tab}-tab`, role: "tabpanel", "aria-labelledby": `tab-${state.tab}` }, content);
}

export function openTab(tab, then) {
  flushTyping();
  state.tab = tab;
  const isAboutData = tab === "data" || (tab === "variables" && !state.values?.analyses.length);
  state.pane = isAboutData ? "table" : state.pane === "table" ? "report" : state.pane;
  history.replaceState(null, "", `#${new URLSearchParams({ spec: state.spec, tab })}`);
  redraw(then);
}

export function tabOf({ keys }) {
  const isInForm = keys[0] === "analyses" ? keys.length > 1 : fieldsAlong(keys).length > 0;
  if (!isInForm) return "text";
  if (keys[0] === "analyses") return "analyses";
  return DATA_KEYS.includes(keys[0]) ? "data" : VARIABLE_KEYS.includes(keys[0]) ? "variables" : "layout";
}

export function goTo(problem) {
  const { keys, line } = problem;
  const tab = tabOf(problem);
  if (tab === "text") return openTab(tab, () => showLine(line));
  if (tab === "analyses") state.ui.set("analysis", keys[1]);
  if (tab === "variables") state.ui.set("variable", variableNamed(keys[1])?.name ?? keys[1]);
  openTab(tab, () => {
    const nearest = keys.map((_, depth) => byId(idOf(keys.slice(0, depth + 1)))).findLast(Boolean);
    nearest?.scrollIntoView({ block: "center" });
    (nearest?.matches("button, input, select, textarea") ? nearest : nearest?.querySelector("input, select, button"))?.focus();
  });
}
