// A categorical variable's levels: their names, their order and the reference.

import { h, iconButton } from "../dom.js";
import { textBox } from "../fields/inputs.js";
import { idOf, valueAt } from "../paths.js";
import { set } from "../saving.js";
import { mentions, variableNamed } from "../schema.js";
import { state } from "../store.js";
import { counted } from "./parts.js";
import { goTo } from "./tabs.js";

const MOST_CODES = 8;
const USUAL_PAIRS = [["否", "是"], ["无", "有"], ["男", "女"], ["女", "男"]];

// A report would print “性别为2”.
export function bareCodesNote() {
  const isPrinted = ({ path }) => path[0] === "analyses" && !path.some((step) => step === "absorb" || step === "cluster");
  const used = new Set(mentions(["variable", "term"]).filter(isPrinted).map(({ value }) => variableNamed(value)));
  const isBare = ({ key, levels }) => levels?.length <= MOST_CODES && levels.every((level) => /^\d\d?$/.test(level)) && !valueAt(["variables", key, "levels"]);
  const bare = [...used].filter((variable) => variable && !variable.derived && isBare(variable));
  const button = ({ key, name, label }) => h("button", { key, onclick: () => goTo({ keys: ["variables", key, "levels"] }) }, label || name);
  const body = h(".body", {}, h("p", {}, "这些变量的类别还只是数字。给它们起上名称（如 1 是男、2 是女），报告才读得通。"), h(".buttons", {}, bare.map(button)));
  return bare.length > 0 && state.outcome?.report && h(".note.advice", { role: "group", "aria-label": "还没有名称的类别" }, body);
}

export function levelsEditor(variable, path) {
  const id = idOf([...path, "levels"]);
  // The survey is changed ahead of the server's, so that two quick edits add up.
  const save = (coding) => {
    variable.coding = coding;
    const isNamed = coding.some(([code, name]) => code !== name);
    set([...path, "levels"], isNamed ? { $pairs: coding } : coding.map(([code]) => code), id);
  };
  const given = valueAt([...path, "reference"]);
  const reference = variable.coding.find((pair) => pair.includes(given))?.[0] ?? variable.codes[variable.reference ?? variable.bars.indexOf(Math.max(...variable.bars))];
  const row = ([code, name], index) => {
    const rename = (fresh) => {
      const keepsReference = valueAt([...path, "reference"]) !== code && code === reference;
      if (keepsReference && (given !== undefined || index > 0)) set([...path, "reference"], code, id);
      save(variable.coding.map((pair) => (pair[0] === code ? [code, fresh || code] : pair)));
    };
    const raise = () => save(variable.coding.toSpliced(index - 1, 2, variable.coding[index], variable.coding[index - 1]));
    const count = variable.bars[variable.codes.indexOf(code)];
    return h(
      "tr",
      { key: code },
      h("th", { scope: "row", title: code }, code),
      h("td", {}, textBox({ value: name === code ? "" : name, placeholder: code, "aria-label": `${code}的名称`, onchange: rename })),
      h("td.numeric", {}, count === undefined ? "" : counted(count)),
      h("td", {}, h("input", { type: "radio", name: id, checked: code === reference, "aria-label": `以${name}为参照`, onchange: () => set([...path, "reference"], code) })),
      h("td", {}, index > 0 && iconButton("up", `上移${name}`, raise)),
    );
  };
  const titles = ["数据中的值", "报告中的名称", "例数", "参照", ""].map((title) => h("th", { scope: "col" }, title));
  const table = h("table.levels", { id }, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, variable.coding.map(row)));
  const isBarePair = variable.coding.length === 2 && variable.coding.every(([code, name]) => code === name && /^\d$/.test(code));
  const usual = (names) => {
    const coding = variable.coding.toSorted().map(([code], index) => [code, names[index]]);
    return h("button.link", { onclick: () => save(coding) }, coding.map((pair) => pair.join("=")).join("，"));
  };
  const advice = isBarePair ? h(".buttons", {}, h("small", {}, "常用"), USUAL_PAIRS.map(usual)) : h("p.help", {}, "名称相同的几个值合为一类。");
  return h(".field", { key: id }, table, advice);
}
