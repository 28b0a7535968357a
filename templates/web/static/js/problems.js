// Problems and questions, each shown once, at the innermost field that it concerns.

import { h, icon } from "./dom.js";
import { isEmpty, startsWith, valueAt } from "./paths.js";
import { set } from "./saving.js";
import { fieldsAlong, kindOf, variableNamed } from "./schema.js";
import { schema, state } from "./store.js";

let all = [];
let placed = new Set();

// What stops the report.
export function obstacles() {
  const found = state.file.faults.length ? state.file.faults : (state.outcome?.problems ?? []);
  return found.length || state.report ? found : (state.survey?.problems ?? []).filter(({ keys }) => keys[0] !== "variables");
}

export function gatherProblems() {
  const found = [...obstacles(), ...(state.survey?.problems ?? [])];
  const text = ({ keys, message }) => `${keys[0] === "analyses" ? keys : ""} ${message}`;
  all = [...new Map(found.map((problem) => [text(problem), problem])).values()];
  placed = new Set();
}

export const problemsUnder = (path) => all.filter(({ keys }) => keys.length && startsWith(keys, path));
export const isShown = ({ message }) => [...placed].some((problem) => problem.message === message);

export function placeProblems(path, accept = () => true) {
  const own = problemsUnder(path).filter((problem) => !placed.has(problem) && accept(problem));
  own.forEach((problem) => placed.add(problem));
  return own.map((problem) => problemNote(problem));
}

// A field that has yet to be filled in is no mistake.
export function lackingField({ keys, answers }) {
  const field = fieldsAlong(keys).at(-1);
  const isLacking = keys.length > 1 && !answers.length && isEmpty(valueAt(keys));
  return isLacking && (field?.required || valueAt(keys) !== undefined) ? field : null;
}

export const isFault = (problem) => !problem.answers.length && !lackingField(problem);

export function problemNote(problem, ...more) {
  const lacking = lackingField(problem);
  if (lacking) return h(".note.todo", { role: "status" }, h("p", {}, `还需要填写${lacking.title}。`), more);
  const isQuestion = problem.answers.length > 0;
  const isInData = problem.place && !problem.line;
  return h(
    ".note",
    { class: isQuestion ? "question" : "fault", role: isQuestion ? "group" : "alert", "aria-label": isQuestion ? "请确认" : null },
    icon("alert"),
    h(
      ".body",
      {},
      h("p", {}, inPlainWords(problem.message, problem.keys)),
      problem.hint && h("p.hint", {}, inPlainWords(withoutYaml(problem.hint), problem.keys)),
      isInData && h("p.hint", {}, problem.place),
      h(".buttons", {}, problem.answers.map(answerButton), more),
    ),
  );
}

function answerButton({ when, path, value }) {
  return h("button", { key: when, onclick: () => set(path, value) }, when.replace(/^若/, ""));
}

const withoutYaml = (hint) => (state.tab === "text" ? hint : hint.replace(/(即把这一行改为|写法如|各项之间用英文逗号分隔).*/s, ""));

// Messages name the keys of a spec. Here they go by the titles that the forms give them.
export function inPlainWords(text, keys) {
  if (state.tab === "text") return text;
  const inner = schema.report.flatMap(({ shape }) => shape.fields ?? shape.values?.fields ?? []);
  const own = keys[0] === "analyses" ? (kindOf(valueAt(keys.slice(0, 2)))?.fields ?? []) : [];
  const fields = [...fieldsAlong(keys).reverse(), ...own, ...schema.report, ...inner];
  const choices = fields.flatMap(({ shape }) => shape.shapes ?? shape.item ?? shape).flatMap((shape) => shape.choices ?? []);
  const choiceName = (word) => choices.find(({ value }) => value === word)?.name;
  const word = /“[^”]*”| ?(?<![\w./(-])([a-z][a-z_0-9]*)(?![\w./(-])(?:: (\w+)|（([^（）]*)）)? ?/g;
  return text.replace(word, (whole, key, value, aside) => {
    const field = fields.find((field) => field.key === key);
    const kind = Object.hasOwn(schema.kinds, key) && schema.kinds[key].title;
    const name = field?.title ?? choiceName(key) ?? kind;
    if (!key || variableNamed(key) || !name) return whole;
    if (name.startsWith(key)) return whole; // logistic 回归
    const isHelp = field && aside && aside.includes(field.help || field.title);
    const rest = value ? `为“${choiceName(value) ?? value}”` : aside && !isHelp ? `（${aside}）` : "";
    return `“${name}”${rest}`;
  });
}
