// Variables that the spec makes: scales, groups, formulas and the like.

import { byId, h, icon } from "../dom.js";
import { control, field, folded } from "../fields/field.js";
import { blank, shapeName } from "../fields/groups.js";
import { addButton, segments, textBox } from "../fields/inputs.js";
import { asList, idOf, valueAt } from "../paths.js";
import { placeProblems } from "../problems.js";
import { edit, move } from "../saving.js";
import { freeName, renamings, reportField, shapeOf, variableNamed, variables } from "../schema.js";
import { notify, remember, state } from "../store.js";

const SCORINGS = [{ value: "mean", name: "均分" }, { value: "sum", name: "总分" }];
const OF_COLUMNS_ONLY = ["type", "levels", "missing", "valid", "zero"];
const derivations = () => reportField("derive").shape.values;
const takenNames = () => [...variables().map(({ name }) => name), ...Object.keys(state.values.derive ?? {})];

export function newVariableButtons() {
  const add = (shape) => () => {
    const name = freeName("新变量", takenNames());
    const first = shape.fields?.[0]; // its key says what kind of variable this is
    edit([{ path: ["derive", name], value: first ? { [first.key]: blank(first.shape) } : "" }]);
    remember("variable", name, () => byId("derived-name").select());
  };
  return h(".buttons", {}, derivations().shapes.map((shape) => addButton(shapeName(shape), add(shape), { key: shapeName(shape) })));
}

export function derivedEditor({ key, runs = {} }) {
  const path = ["derive", key];
  const described = ["variables", key];
  const shape = shapeOf(derivations(), valueAt(path) ?? "");
  const rename = (name) => {
    if (!name || name === key) return;
    if (takenNames().includes(name)) return notify(`已经有一个变量叫“${name}”。`, true);
    edit([...renamings(["variable", "term", "formula", "condition"], key, name), { path, to: name }, ...(valueAt(described) ? [{ path: described, to: name }] : [])]);
    remember("variable", name);
  };
  const remove = () => edit([{ path, value: null }, ...(valueAt(described) ? [{ path: described, value: null }] : [])]);
  const settings = reportField("variables").shape.values.fields.filter((definition) => !OF_COLUMNS_ONLY.includes(definition.key));
  const formula = () => h(".field", {}, h("label", { for: `${idOf(path)}-formula` }, "算式"), control(shape, path, { id: `${idOf(path)}-formula`, label: "算式", kept: true }));
  return [
    h(".field", { key: "name" }, h("label", { for: "derived-name" }, "变量名"), textBox({ id: "derived-name", value: key, live: false, onchange: rename })),
    shape.fields ? recipe(shape.fields, path, runs) : formula(),
    placeProblems(path),
    folded("单位、参照与其他", settings, described),
    placeProblems(described),
    h(".buttons", { key: "remove" }, h("button.link.danger", { onclick: remove }, icon("remove"), "删除这个变量")),
  ];
}

// `runs` gives the columns of each text such as B1..B5.
function recipe([first, ...others], path, runs) {
  const isScale = first.key === "mean";
  const scoring = valueAt([...path, "sum"]) ? "sum" : "mean";
  const rest = others.filter(({ key }) => key !== "sum");
  const spelledOut = (key) => asList(valueAt([...path, key])).flatMap((text) => (Object.hasOwn(runs, text) ? runs[text] : [text]));
  const items = spelledOut(scoring).map(variableNamed);
  const reversed = { values: spelledOut("reverse"), among: items.every(Boolean) ? items : undefined };
  const draw = (definition) => field(definition, path, definition.key === "reverse" ? reversed : {});
  const switcher = isScale && segments({ id: `${idOf(path)}-scoring`, label: "计分方式", value: scoring, choices: SCORINGS, onchange: (to) => move([...path, scoring], to) });
  const hidden = rest.filter(({ common }) => !common);
  return [
    isScale ? field({ ...first, key: scoring, help: "" }, path, { kept: true, values: spelledOut(scoring) }) : field(first, path, { kept: true }),
    isScale && h(".field", { key: "scoring" }, h("span.label", {}, "计分方式"), switcher),
    rest.filter(({ common }) => common).map(draw),
    hidden.length > 0 && folded("更多选项", hidden, path, draw),
  ];
}
