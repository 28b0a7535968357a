// What the review sheet warns of, with its remedies as buttons.

import { h, icon } from "../dom.js";
import { asList, valueAt } from "../paths.js";
import { inPlainWords } from "../problems.js";
import { edit } from "../saving.js";
import { kindOf, spoken, variableNamed } from "../schema.js";
import { state } from "../store.js";

export const warningsOf = (position) => (state.outcome?.warnings ?? []).filter(({ analysis }) => analysis === position);

export function warningList(titles) {
  const warnings = state.outcome?.warnings ?? [];
  // Several analyses often lose the same rows.
  const alike = [...new Set(warnings.map(({ problem }) => problem))].map((text) => warnings.filter(({ problem }) => problem === text));
  const pathOf = ({ analysis }) => (analysis === null ? [] : ["analyses", analysis]);
  const note = (group) => {
    const [{ name, problem, remedy, settings }] = group;
    const paths = group.map(pathOf);
    const where = titles.length > 1 && group.map(({ analysis }) => titles[analysis]).filter(Boolean).join("、");
    const accept = () => edit(paths.map((path) => ({ path: [...path, "accept"], value: [...asList(valueAt([...path, "accept"])), name] })));
    const remedies = settings.map((setting) => scaleRemedy(setting) ?? analysisRemedy(setting, paths));
    const buttons = h(".buttons", {}, remedies, h("button.link", { onclick: accept }, "已权衡过，不再提醒"));
    const text = h("p", {}, where && h("strong", {}, `${where}：`), problem);
    return h(".note.warning", { key: name }, icon("alert"), h(".body", {}, text, h("p.hint", {}, inPlainWords(remedy, paths[0])), buttons));
  };
  return warnings.length > 0 && h("section.stack", { key: "warnings" }, h("h3", {}, "交稿前请看一看"), alike.map(note));
}

function scaleRemedy(setting) {
  const [[name, { reverse, range }]] = Object.entries(setting);
  const key = variableNamed(name)?.key;
  if (!reverse || !valueAt(["derive", key])) return null;
  const onclick = () => edit([{ path: ["derive", key, "reverse"], value: reverse }, { path: ["derive", key, "range"], value: range ?? null }]);
  return h("button", { onclick }, `把 ${reverse.join("、")} 设为反向题`);
}

function analysisRemedy(setting, paths) {
  const fieldOf = (key, path) => path.length > 0 && kindOf(valueAt(path))?.fields.find((field) => field.key === key);
  const changes = Object.entries(setting).map(([key, value]) => ({ key, value, field: fieldOf(key, paths[0]) }));
  if (!changes.every(({ key, field, value }) => paths.every((path) => fieldOf(key, path)) && spoken(field, value))) return null;
  const onclick = () => edit(paths.flatMap((path) => changes.map(({ key, value }) => ({ path: [...path, key], value }))));
  return h("button", { onclick }, changes.map(({ field, value }) => `${field.title}改为“${spoken(field, value)}”`).join("，"));
}
