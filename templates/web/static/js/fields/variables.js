// Pickers of variables, of terms made from them, and of other analyses.

import { h } from "../dom.js";
import { valueAt } from "../paths.js";
import { set } from "../saving.js";
import { freeName, kindOf, labelled, spoken, variableNamed, variables } from "../schema.js";
import { focusOn, remember, state } from "../store.js";
import { picker } from "./picker.js";

const PRODUCT = "乘积";
const FORMS = {
  原变量: (name) => name,
  对数: (name) => `ln(${name})`,
  平方: (name) => `${name}^2`,
  标准化: (name) => `z(${name})`,
  样条: (name) => `spline(${name})`,
  滞后: (name) => `lag(${name})`,
  [PRODUCT]: (name, first) => `${first} * ${name}`,
};

export const isUsable = ({ kind }) => kind === "numeric" || kind === "categorical";

export function variableOptions(among = variables()) {
  const option = (variable) => ({
    value: variable.name,
    name: variable.label || variable.name,
    detail: variable.name.includes(variable.label) ? variable.unit : variable.name,
    icon: isUsable(variable) ? variable.kind : "other",
  });
  return [...among.filter(isUsable), ...among.filter((variable) => !isUsable(variable))].map(option);
}

export function variablePicker({ among, ...config }) {
  const values = config.values.map((value) => variableNamed(value)?.name ?? value);
  return picker({ placeholder: "选择变量", options: variableOptions(among), typed: (text) => [text], nameOf: labelled, ...config, values });
}

// Below the list, buttons say in what form the next variable is taken.
export function termPicker(config) {
  const key = `${config.id}-form`;
  const isOpen = state.ui.get("picker")?.id === config.id;
  if (!isOpen) state.ui.delete(key);
  const { form = "原变量", first } = state.ui.get(key) ?? {};
  const refine = (name) => {
    const isHalfway = form === PRODUCT && !first;
    state.ui.set(key, isHalfway ? { form, first: name } : undefined);
    return isHalfway ? null : FORMS[form](name, first);
  };
  const forms = Object.keys(FORMS).filter((name) => name !== "滞后" || state.values.panel);
  const tools = (onblur) => {
    const button = (name) => h("button", { key: name, "aria-pressed": name === form, onblur, onclick: () => remember(key, { form: name }, focusOn(config.id)) }, name);
    const prompt = form !== PRODUCT ? null : first ? `${first} 乘以哪个变量？` : "请依次选两个变量";
    return h(".tools", {}, h("small", {}, "取"), forms.map(button), prompt && h("p.hint", { role: "status" }, prompt));
  };
  return variablePicker({ ...config, refine, tools });
}

// An analysis gets an id when another first refers to it.
export function analysisPicker(config) {
  const analyses = state.values.analyses;
  const provisional = (index) => `analysis${index + 1}`;
  const options = analyses.flatMap((analysis, index) => {
    if ((analysis?.kind ?? "regression") !== "regression") return [];
    const x = kindOf(analysis).fields.find(({ key }) => key === "x");
    return [{ value: analysis.id || provisional(index), name: analysis.id || `第${index + 1}个分析`, detail: spoken(x, analysis.x) }];
  });
  const refine = (value) => {
    const index = analyses.findIndex((analysis, index) => !analysis.id && provisional(index) === value);
    if (index < 0 || config.values.includes(value)) return value;
    set(["analyses", index, "id"], freeName("模型", analyses.map(({ id }) => id)));
    return valueAt(["analyses", index, "id"]);
  };
  return picker({ placeholder: options.length ? "选择回归分析" : "请先添加一个回归分析", options, refine, ...config });
}
