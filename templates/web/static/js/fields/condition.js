// A filter: its text, and a row of menus that adds to it.

import { h } from "../dom.js";
import { variableNamed } from "../schema.js";
import { focusOn, remember, state } from "../store.js";
import { addButton, menu, textBox } from "./inputs.js";
import { variableOptions } from "./variables.js";

const EQUALITY = [{ value: "==", name: "等于" }, { value: "!=", name: "不等于" }];
const ORDER = [{ value: ">=", name: "不小于" }, { value: ">", name: "大于" }, { value: "<=", name: "不大于" }, { value: "<", name: "小于" }];

export function conditionBox({ id, value = "", onchange, ...properties }) {
  const key = `${id}-clause`;
  const clause = state.ui.get(key);
  const box = textBox({ id, value, onchange, placeholder: "全部记录", ...properties });
  const begin = () => remember(key, {}, focusOn(key));
  return h(".stack", {}, box, clause ? builder(key, clause, value, onchange, id) : addButton("添加条件", begin));
}

function builder(key, clause, text, onchange, boxId) {
  const variable = variableNamed(clause.name);
  const levels = variable?.levels?.map((level) => ({ value: level }));
  const operators = levels ? EQUALITY : [...ORDER, ...EQUALITY];
  const operator = clause.operator ?? operators[0].value;
  const change = (changes) => remember(key, { ...clause, ...changes });
  const close = () => remember(key, null, focusOn(boxId));
  const join = (word) => () => {
    const isBare = /^[-\d.]+$/.test(clause.bound);
    const added = `${clause.name} ${operator} ${isBare ? clause.bound : `"${clause.bound}"`}`;
    const before = word === "and" && / or /.test(text) ? `(${text})` : text;
    onchange(text ? `${before} ${word} ${added}` : added);
    close();
  };
  const bound = { value: clause.bound, "aria-label": "取值" };
  const disabled = !clause.name || !clause.bound;
  return h(
    ".inset",
    {},
    h(
      ".row",
      {},
      menu({ id: key, value: clause.name, blank: "变量", choices: variableOptions(), "aria-label": "变量", onchange: (name) => remember(key, { name }) }),
      menu({ value: operator, choices: operators, "aria-label": "关系", onchange: (operator) => change({ operator }) }),
      levels
        ? menu({ ...bound, blank: "取值", choices: levels, onchange: (bound) => change({ bound }) })
        : h("input", { ...bound, placeholder: "取值", oninput: ({ target }) => change({ bound: target.value.trim() }) }),
    ),
    h(
      ".buttons",
      {},
      h("button", { disabled, onclick: join("and") }, text ? "同时满足" : "只保留这些记录"),
      text && h("button", { disabled, onclick: join("or") }, "满足其一即可"),
      h("button.link", { onclick: close }, "取消"),
    ),
  );
}
