// What the review sheet warns of, with its remedies as buttons.

import { h, icon } from "../dom.js";
import { asList, valueAt } from "../paths.js";
import { inPlainWords } from "../problems.js";
import { edit, set } from "../saving.js";
import { kindOf, spoken } from "../schema.js";
import { state } from "../store.js";

export const warningsOf = (position) => (state.outcome?.warnings ?? []).filter(({ analysis }) => analysis === position);

export function warningList(titles) {
  const warnings = state.outcome?.warnings ?? [];
  const note = ({ analysis: position, name, problem, remedy, settings }) => {
    const path = position === null ? [] : ["analyses", position];
    const where = position !== null && titles.length > 1 && h("strong", {}, `${titles[position] ?? ""}：`);
    const accept = () => set([...path, "accept"], [...asList(valueAt([...path, "accept"])), name]);
    const buttons = h(".buttons", {}, position !== null && settings.map((setting) => remedyButton(setting, path)), h("button.link", { onclick: accept }, "已权衡过，不再提醒"));
    return h(".note.warning", { key: name }, icon("alert"), h(".body", {}, h("p", {}, where, problem), h("p.hint", {}, inPlainWords(remedy, path)), buttons));
  };
  return warnings.length > 0 && h("section.stack", { key: "warnings" }, h("h3", {}, "交稿前请看一看"), warnings.map(note));
}

function remedyButton(setting, path) {
  const changes = Object.entries(setting).map(([key, value]) => ({ value, field: kindOf(valueAt(path))?.fields.find((field) => field.key === key) }));
  if (!changes.every(({ field, value }) => field && spoken(field, value))) return null;
  const onclick = () => edit(changes.map(({ field, value }) => ({ path: [...path, field.key], value })));
  return h("button", { onclick }, changes.map(({ field, value }) => `${field.title}改为“${spoken(field, value)}”`).join("，"));
}
