// The fourth step: the style, and every key of the report that no other step shows.

import { h } from "../dom.js";
import { field, folded } from "../fields/field.js";
import { valueAt } from "../paths.js";
import { placeProblems } from "../problems.js";
import { set } from "../saving.js";
import { reportField } from "../schema.js";
import { schema, state } from "../store.js";
import { DATA_KEYS } from "./data.js";
import { openDownloads } from "./downloads.js";
import { heading, nextStep } from "./parts.js";
import { VARIABLE_KEYS } from "./variables.js";

export function layoutTab() {
  const own = schema.report.filter(({ key }) => ![...DATA_KEYS, ...VARIABLE_KEYS].includes(key));
  const [base, ...details] = schema.style;
  const isNumbering = ({ key }) => key === "numbering";
  const numbering = own.find(isNumbering);
  const detail = (definition) => field(definition, ["style"], { fallback: styleValue(definition.key) });
  return [
    heading("版式", "样式决定表格的格式和行文的习惯。"),
    styles(base),
    h(
      ".fields",
      {},
      own.filter(({ common }) => common).map((definition) => field(definition, [], { short: ["author", "affiliation"].includes(definition.key) })),
      field(reportField("data").shape.fields.find(({ key }) => key === "source"), ["data"]),
      folded(numbering.title, numbering.shape.fields, ["numbering"]),
      folded("字体、小数位与表格", details, ["style"], detail),
      folded("更多选项", own.filter((definition) => !definition.common && !isNumbering(definition)), []),
    ),
    placeProblems(["style"]),
    state.outcome?.report && nextStep("下载报告", openDownloads),
  ];
}

// What the style gives where the spec is silent. The report only tells that while the spec is silent.
function styleValue(key) {
  const known = `style ${valueAt(["style", "base"])} ${key}`;
  const isSettled = !state.working.preview && state.values === state.file.values;
  const value = state.outcome?.style?.[key];
  if (isSettled && valueAt(["style", key]) === undefined && typeof value !== "object") state.ui.set(known, value);
  return state.ui.get(known);
}

function styles({ title, shape }) {
  const current = valueAt(["style", "base"]) ?? shape.choices[0].value;
  const isOwn = !shape.choices.some(({ value }) => value === current);
  const option = ({ value, name }) =>
    h("label.style", { key: value }, h("input", { type: "radio", name: "style", checked: value === current, onchange: () => set(["style", "base"], value) }), h("span", {}, name));
  return h(".styles", { role: "radiogroup", "aria-label": title }, [...shape.choices, ...(isOwn ? [{ value: current, name: current }] : [])].map(option));
}
