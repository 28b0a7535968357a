// The second step: each variable at a glance, and opened, its name, type, levels and missing codes.

import { byId, h, icon } from "../dom.js";
import { field, folded } from "../fields/field.js";
import { segments } from "../fields/inputs.js";
import { isUsable } from "../fields/variables.js";
import { idOf, valueAt } from "../paths.js";
import { placeProblems, problemNote, problemsUnder } from "../problems.js";
import { edit } from "../saving.js";
import { reportField, variableNamed, variables } from "../schema.js";
import { remember, state } from "../store.js";
import { derivedEditor, newVariableButtons } from "./derived.js";
import { levelsEditor } from "./levels.js";
import { counted, empty, heading, nextStep } from "./parts.js";
import { openTab } from "./tabs.js";

export const VARIABLE_KEYS = ["variables", "derive", "winsorize"];
const KIND_NAMES = { numeric: "定量", categorical: "分类", identifier: "编号", date: "日期", text: "文字", unusable: "不可用" };
const MOST_BARS = 16;

export function variablesTab() {
  const columns = variables().filter(({ derived }) => !derived);
  const derived = Object.keys(state.values.derive ?? {}).map((key) => ({ label: key, kind: "numeric", ...variableNamed(key), name: key, key, derived: true }));
  const query = (state.ui.get("query") ?? "").toLowerCase();
  const found = columns.filter(({ name, label }) => `${name}\n${label}`.toLowerCase().includes(query));
  const search = h("input.search", { type: "search", value: state.ui.get("query"), placeholder: "查找变量", "aria-label": "查找变量", oninput: ({ target }) => remember("query", target.value) });
  const [own, made] = [found, derived].map((group) => group.length > 0 && h("ul.cards.joined", { key: group === found }, group.map(card)));
  const others = VARIABLE_KEYS.slice(2).map(reportField).filter(Boolean);
  const rest = others.length > 0 && folded("批量缩尾", others, []);
  return [
    heading("变量", "点开一个变量，可以改它在报告中的名称、单位和类别。"),
    strays(),
    h("section.stack", { key: "made" }, h("h3", {}, "新变量"), made, newVariableButtons()),
    h("section.stack", { key: "own" }, h(".row", {}, h("h3", {}, "数据中的列"), columns.length > 8 && search), own || empty("table", !state.survey ? "正在读取数据" : query ? "没有相符的变量" : "还没有读到变量", "")),
    rest,
    nextStep("下一步：分析", () => openTab("analyses")),
  ];
}

// Settings for a column that the data no longer has.
function strays() {
  const isStray = ({ keys }) => state.survey?.page && keys.length > 1 && !variableNamed(keys[1]);
  const removal = (keys) => h("button", { onclick: () => edit([{ path: keys.slice(0, 2), value: null }]) }, "删去它的设置");
  return problemsUnder(["variables"]).filter(isStray).map((problem) => problemNote(problem, removal(problem.keys)));
}

function card(variable) {
  const { name, key, label, unit, kind, derived } = variable;
  const isOpen = state.ui.get("variable") === name;
  const id = idOf([derived ? "derive" : "variables", key]);
  const isFlagged = variable.doubt || problemsUnder(["variables", key]).length + problemsUnder(["derive", key]).length > 0;
  const toggle = () => remember("variable", isOpen ? null : name, () => byId(id).parentElement.scrollIntoView({ block: "nearest" }));
  const head = h(
    "button.card-title",
    { id, "aria-expanded": isOpen, onclick: toggle },
    h("span.kind", { class: kind }, KIND_NAMES[kind]),
    h("span.name", {}, h("span", {}, label || name, unit && `（${unit}）`, isFlagged && h("span.flag", { role: "img", "aria-label": "待确认", title: "待确认" })), h("small", {}, label && !name.includes(label) && `${name} · `, facts(variable))),
    variable.missing > 0 && h("small.gaps", {}, `缺失 ${counted(variable.missing)}`),
    bars(variable),
    icon("fold"),
  );
  // An open card stays the same element while its variable is renamed.
  return h("li.card", { key: derived && isOpen ? "being edited" : id, class: isOpen && "open" }, head, isOpen && h(".card-body.fields", {}, derived ? derivedEditor(variable) : editor(variable)));
}

function facts({ levels, low, high, median, note }) {
  if (levels) return levels.slice(0, 8).join("、") + (levels.length > 8 ? `等 ${levels.length} 类` : "");
  return median ? `${low}～${high}，中位数 ${median}` : note;
}

function bars({ bars = [], kind }) {
  const most = Math.max(...bars);
  const bar = (count) => h("i", { style: `height:${count ? Math.max((100 * count) / most, 6) : 0}%` });
  return h("span.bars", { class: kind, "aria-hidden": true }, bars.slice(0, MOST_BARS).map(bar));
}

function editor(variable) {
  const path = ["variables", variable.key];
  const definitions = reportField("variables").shape.values.fields;
  const named = (key) => definitions.find((definition) => definition.key === key);
  const retype = (type) => {
    const unused = type === "numeric" ? ["reference"].filter((key) => valueAt([...path, key])) : [];
    edit([{ path: [...path, "type"], value: type }, ...unused.map((key) => ({ path: [...path, key], value: null }))]);
  };
  const shown = ["label", "unit", "type", "missing", "levels", "reference"];
  const gaps = variable.made_missing?.map(([value, count]) => `“${value}”${count} 处`).join("，");
  const type = valueAt([...path, "type"]) ?? variable.kind;
  const form = [
    field(named("label"), path, { short: true, fallback: variable.label }),
    field(named("unit"), path, { short: true, fallback: variable.unit }),
    h(".field.short", { key: "type" }, h("span.label", {}, "类型"), segments({ id: idOf([...path, "type"]), label: "类型", value: type, choices: named("type").shape.choices, onchange: retype })),
    field({ ...named("missing"), help: gaps && `已按缺失处理：${gaps}` }, path, { short: true, suggestions: variable.codes }),
    isUsable(variable) && variable.coding && levelsEditor(variable, path),
    folded("更多选项", definitions.filter(({ key }) => !shown.includes(key)), path),
  ];
  return [placeProblems(path), variable.doubt && problemNote(variable.doubt), form];
}
