// A key of the spec as a labelled control. The schema's shape decides which.

import { h } from "../dom.js";
import { asList, idOf, isEmpty, valueAt } from "../paths.js";
import { inPlainWords, isFault, placeProblems, problemsUnder } from "../problems.js";
import { set } from "../saving.js";
import { isTrue, variableNamed } from "../schema.js";
import { state } from "../store.js";
import { conditionBox } from "./condition.js";
import { blank, either, list, mapping, record } from "./groups.js";
import { fold, menu, textBox } from "./inputs.js";
import { picker } from "./picker.js";
import { analysisPicker, termPicker, variablePicker } from "./variables.js";

const SHORT_HELP = 26; // characters: two lines of half the width
const GROUPS = { either, list, mapping, record };
const PICKERS = { variable: variablePicker, term: termPicker, analysis: analysisPicker };
const YES_NO = [{ value: "true", name: "是" }, { value: "false", name: "否" }];

// `extra` may give `among`, the variables to choose from, `values` to show as chosen, and `suggestions` for a list of texts.
export function field(definition, parent, extra = {}) {
  const path = [...parent, definition.key];
  const id = idOf(path);
  const { title, shape } = definition;
  const help = shape.type === "record" ? "" : (definition.help ?? ""); // its own fields say more
  const describedBy = help ? `${id}-help` : null;
  const box = control(shape, path, { id, label: title, describedBy, fallback: definition.default, required: definition.required, ...extra });
  const isSwitch = box.type === "checkbox";
  const isShort = (["number", "choice", "boolean"].includes(shape.type) && help.length <= SHORT_HELP) || extra.short;
  const label = h("label", { for: id, id: `${id}-label` }, isSwitch && box, title);
  return h(".field", { key: definition.key, class: isShort && "short" }, label, !isSwitch && box, definition.inherits && noneSwitch(shape, path), help && h("p.help", { id: describedBy }, inPlainWords(help, path)), placeProblems(path));
}

// For a key whose empty list overrules what it would inherit.
function noneSwitch(shape, path) {
  if (!isEmpty(valueAt(path))) return null;
  const onchange = ({ target }) => set(path, target.checked ? blank(shape) : null);
  return h("label.none", {}, h("input", { type: "checkbox", checked: valueAt(path) !== undefined, onchange }), path[0] === "analyses" ? "本列不用" : "不用默认的代码");
}

// The common fields, and the rest folded away.
export function fields(definitions, parent, extras = () => ({})) {
  const rest = definitions.filter(({ common }) => !common);
  const draw = (definition) => field(definition, parent, extras(definition));
  if (rest.length < 3 || rest.length === definitions.length) return definitions.map(draw);
  const titleOf = ({ fold }) => fold ?? "更多选项";
  const folds = [...new Set(rest.map(titleOf))].map((title) => folded(title, rest.filter((definition) => titleOf(definition) === title), parent, draw));
  return [definitions.filter(({ common }) => common).map(draw), folds];
}

export function folded(title, definitions, parent, draw = (definition) => field(definition, parent)) {
  const used = definitions.filter(({ key }) => ![undefined, ""].includes(valueAt([...parent, key])));
  return fold(`${idOf(parent)}-${title}`, title, () => definitions.map(draw), {
    note: used.length ? `已设置：${used.map(({ title }) => title).join("、")}` : "",
    forced: definitions.some(({ key }) => problemsUnder([...parent, key]).some(({ answers }) => !answers.length)),
  });
}

// With `kept`, an emptied value stays, as an item of a list must.
export function control(shape, path, settings) {
  const { id, label, describedBy, fallback, kept } = settings;
  const value = valueAt(path);
  const save = (fresh, typing) => set(path, isEmpty(fresh) && !kept ? null : fresh, typing);
  const named = { id, "aria-label": label, "aria-describedby": describedBy, "aria-invalid": problemsUnder(path).some(isFault) || null };
  const item = shape.type === "list" ? shape.item : shape;
  const isList = shape.type === "list";

  if (PICKERS[item.holds] || (isList && ["text", "number", "choice"].includes(item.type))) {
    const onchange = (values) => save(isList ? values : (values[0] ?? ""));
    const config = { id, label, describedBy, onchange, values: settings.values ?? asList(value), most: isList ? shape.most : 1 };
    return PICKERS[item.holds] ? PICKERS[item.holds]({ ...config, among: settings.among }) : picker({ ...config, ...entries(item, settings) });
  }
  if (GROUPS[shape.type]) return GROUPS[shape.type](shape, path, settings);
  if (shape.type === "numbers") return numbers(shape, value, save, settings);
  if (shape.type === "boolean" && typeof fallback === "boolean") {
    const onchange = ({ target }) => save(target.checked === fallback ? null : target.checked);
    return h("input", { ...named, type: "checkbox", checked: value === undefined ? fallback : isTrue(value), onchange });
  }
  if (shape.type === "boolean") {
    return menu({ ...named, value: value === undefined ? "" : `${isTrue(value)}`, choices: YES_NO, blank: "自动", onchange: save });
  }
  const choices = shape.choices ?? listedFor(shape.holds, path);
  if (choices) {
    const isDefault = choices.some((choice) => choice.value === fallback);
    const onchange = (fresh) => save(fresh === fallback ? null : fresh);
    return menu({ ...named, choices, onchange, value: value ?? (isDefault ? fallback : ""), blank: !isDefault && (settings.required ? "请选择" : "自动") });
  }
  const typed = { ...named, value, onchange: (fresh) => save(fresh, id) };
  if (shape.holds === "condition") return conditionBox(typed);
  if (shape.holds === "formula") return formulaBox(typed);
  return textBox({ ...typed, placeholder: fallback, multiline: shape.holds === "paragraph", inputmode: shape.type === "number" ? "decimal" : null });
}

function entries(item, { suggestions = [] }) {
  if (item.choices) return { placeholder: "选择", options: item.choices.map(({ value, name }) => ({ value, name: name ?? value })) };
  const typed = (text) => (item.type === "number" ? text.split(/[\s,，、]+/).filter(Boolean) : [text]);
  return { placeholder: "输入后按回车", typed, options: suggestions.map((value) => ({ value, name: value })) };
}

export function listedFor(holds, path) {
  if (holds === "caption") return Object.entries(state.report?.captions ?? {}).map(([value, name]) => ({ value, name }));
  if (holds !== "level") return null;
  const y = variableNamed(valueAt([...path.slice(0, -1), "y"]) ?? valueAt([...path.slice(0, 2), "y"]));
  const given = valueAt(path);
  const choice = (code, index) => ({ value: y.levels?.[index] === given ? given : code, name: y.levels?.[index] ?? code });
  return y?.codes?.length ? y.codes.map(choice) : null;
}

function formulaBox(typed) {
  const append = ([name]) => name && typed.onchange(`${typed.value ?? ""}${name}`);
  const inserter = variablePicker({ id: `${typed.id}-insert`, label: "插入变量", placeholder: "插入变量", values: [], most: 1, onchange: append });
  return h(".stack", {}, textBox({ ...typed, placeholder: "如 体重 / 身高^2，或 ln(收入)" }), inserter);
}

// Such as a range. It is saved once it is whole.
function numbers({ count }, value, save, { id, label, fallback }) {
  const partial = state.ui.get(id) ?? Array.from({ length: count }, (_, index) => `${asList(value)[index] ?? ""}`);
  const box = (text, index) => {
    const onchange = (fresh) => {
      const all = (state.ui.get(id) ?? partial).with(index, fresh);
      const whole = all.map((text, place) => text || `${fallback?.[place] ?? ""}`);
      const isSettled = whole.every(Boolean) || !all.some(Boolean);
      state.ui.set(id, isSettled ? undefined : all);
      if (isSettled) save(all.some(Boolean) ? whole : [], id);
    };
    return textBox({ id: index ? `${id}-${index}` : id, value: text, placeholder: fallback?.[index], onchange, inputmode: "decimal", "aria-label": `${label}（第${index + 1}个数）` });
  };
  return h(".row", {}, partial.map(box));
}
