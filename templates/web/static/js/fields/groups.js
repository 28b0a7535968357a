// Values that hold other values: records, lists of them, mappings, and keys with several shapes.

import { byId, h, icon, iconButton } from "../dom.js";
import { asList, idOf, isRecord, valueAt } from "../paths.js";
import { placeProblems, problemsUnder } from "../problems.js";
import { move, set } from "../saving.js";
import { applicable, freeName, mentions, shapeOf, spoken } from "../schema.js";
import { redraw, remember, state } from "../store.js";
import { control, fields, listedFor } from "./field.js";
import { addButton, menu, textBox } from "./inputs.js";
import { variablePicker } from "./variables.js";

const SHAPE_NAMES = { file: "读取一个数据文件", analysis: "引用已有的回归分析", formula: "算式", list: "逐个列出", mapping: "逐个对应", record: "逐项设置" };

export const shapeName = (shape) => shape.title ?? SHAPE_NAMES[shape.holds] ?? SHAPE_NAMES[shape.type] ?? "直接填写";

export function blank(shape) {
  if (shape.type === "either") return blank(shape.shapes[0]);
  return { list: [], record: {}, mapping: {} }[shape.type] ?? "";
}

export const focusWithin = (id) => () => {
  const boxes = [...(byId(id)?.querySelectorAll("input, select, textarea") ?? [])];
  (boxes.find((box) => !box.value) ?? boxes[0])?.focus();
};

export function record(shape, path, { id, label, bare }) {
  const shown = applicable(shape.fields, isRecord(valueAt(path)) ? valueAt(path) : {}, valueAt(path.slice(0, 2)));
  return h(bare ? ".fields" : ".inset.fields", { id, role: "group", "aria-label": label }, fields(shown, path, ({ shape: own }) => ({ short: own.holds === "text" && shape.fields.length === 2 })));
}

// What a folded entry holds, in a line.
function gist(item, value) {
  if (!isRecord(value)) return `${value ?? ""}`;
  const { fields: own = [] } = item.type === "either" ? shapeOf(item, value) : item;
  const said = own.filter(({ key }) => key in value).map((field) => (field.shape.type === "boolean" ? field.title : spoken(field, value[field.key])));
  return said.filter(Boolean).join(" · ");
}

export function list({ item, most }, path, { id, label }) {
  const items = asList(valueAt(path));
  const entry = (_, index) => {
    const own = [...path, index];
    const name = `${label}第${index + 1}项`;
    const folds = item.type === "record" || item.type === "either";
    if (problemsUnder(own).length) state.ui.set(`${id}-open`, index);
    const isOpen = !folds || state.ui.get(`${id}-open`) === index;
    const toggle = { "aria-expanded": isOpen, onclick: () => remember(`${id}-open`, isOpen ? null : index) };
    const head = h(
      ".entry-head",
      {},
      folds ? h("button.fold-title", toggle, icon("fold"), `第${index + 1}项`, h("small", {}, gist(item, valueAt(own)))) : h("span", {}, `第${index + 1}项`),
      index > 0 && iconButton("up", `上移${name}`, () => move(own, index - 1)),
      iconButton("remove", `删除${name}`, () => (set(own, null), redraw(() => byId(`${id}-add`)?.focus()))),
    );
    const box = isOpen && control(item, own, { id: idOf(own), label: name, kept: true, bare: true });
    return h(".inset", { id: `${idOf(own)}-entry` }, head, box, placeProblems(own));
  };
  const add = () => {
    const isNumbered = item.fields?.some(({ key, required }) => key === "id" && required);
    set([...path, items.length], isNumbered ? { id: freeName("H", mentions(["text"]).map(({ value }) => value)) } : blank(item));
    remember(`${id}-open`, items.length, focusWithin(`${idOf([...path, items.length])}-entry`));
  };
  const isFull = most && items.length >= most;
  return h(".stack", { id, role: "group", "aria-label": label }, items.map(entry), !isFull && addButton("添加", add, { id: `${id}-add`, "aria-label": `添加${label}` }));
}

export function mapping({ keys, values }, path, { id, label }) {
  const held = isRecord(valueAt(path)) ? valueAt(path) : {};
  const choices = listedFor(keys.holds, path);
  const keyBox = (boxId, key, onchange) => {
    const named = { id: boxId, "aria-label": `${label}的名称` };
    if (choices) return menu({ ...named, value: key, choices, blank: !key && "请选择", onchange });
    if (!["variable", "term"].includes(keys.holds)) return textBox({ ...named, value: key, live: false, placeholder: "名称", onchange });
    return variablePicker({ id: boxId, label: named["aria-label"], values: asList(key), most: 1, onchange: ([name]) => onchange(name) });
  };
  const isFree = (key) => key && !Object.hasOwn(held, key);
  const entry = (key) => {
    const own = [...path, key];
    const head = h(".row", {}, keyBox(`${idOf(own)}-key`, key, (name) => isFree(name) && move(own, name)), iconButton("remove", `删除${key}`, () => set(own, null)));
    return h(".inset", { key }, head, control(values, own, { id: idOf(own), label: key, kept: true, bare: true }), placeProblems(own));
  };
  const newId = `${id}-new`;
  const add = (key) => {
    if (!isFree(key)) return;
    set([...path, key], choices?.find(({ value }) => value === key)?.name ?? blank(values));
    remember(newId, false, () => byId(idOf([...path, key]))?.focus());
  };
  const begin = () => remember(newId, true, () => byId(newId).focus());
  const adder = state.ui.get(newId) ? keyBox(newId, "", add) : addButton("添加", begin, { "aria-label": `添加${label}` });
  return h(".stack", { id, role: "group", "aria-label": label }, Object.keys(held).map(entry), adder);
}

// A menu of the shapes, in which a shape that is a few words stands as those words.
export function either(shape, path, settings) {
  const { id, label, kept } = settings;
  const value = valueAt(path);
  const key = `${id}-shape`;
  const position = (member) => `#${shape.shapes.indexOf(member)}`;
  const first = shape.shapes[0];
  const isBlank = value === undefined || (typeof value === "object" && !Object.keys(value).length) || value === "";
  const current = isBlank ? (state.ui.get(key) ?? (value === undefined ? first.type !== "choice" && first : shapeOf(shape, value))) : shapeOf(shape, value);
  const choices = shape.shapes.flatMap((member) => member.choices ?? [{ value: position(member), name: shapeName(member) }]);
  const onchange = (chosen) => {
    const member = shape.shapes.find((member) => position(member) === chosen);
    state.ui.set(key, member);
    set(path, member ? (kept ? blank(member) : null) : chosen || null);
  };
  const isWord = !current || current.type === "choice";
  const selector = menu({ id, "aria-label": label, choices, onchange, value: isWord ? (value ?? "") : position(current), blank: first.type === "choice" && "自动" });
  return h(".stack", {}, selector, !isWord && control(current, path, { ...settings, id: `${id}-value`, label: `${label}：${shapeName(current)}` }));
}
