// Finding one's way in the form that the server derives from the spec's schema.

import { asList, isRecord, valueAt } from "./paths.js";
import { schema, state } from "./store.js";

export const kindOf = (analysis) => schema.kinds[analysis?.kind || "regression"];
export const reportField = (key) => schema.report.find((field) => field.key === key);
export const isTrue = (value) => /^(true|yes|on|y|t|1)$/i.test(value);
export const variables = () => state.survey?.variables ?? [];

export function variableNamed(name) {
  return ["name", "key", "label"].map((by) => variables().find((variable) => variable[by] === name)).find(Boolean);
}

export const familyOf = (model) => model.family ?? (model.time ? "cox" : undefined);

// A family's own keys show only for that family, or if they are already set. A column inherits from `analysis`.
export function applicable(fields, model, analysis = {}) {
  if (!fields.some(({ key }) => key === "family")) return fields;
  const whole = { ...analysis, ...model };
  const family = familyOf(whole) ?? (variableNamed(whole.y)?.levels?.length === 2 ? "logistic" : "linear");
  return fields.filter(({ key }) => key in model || (schema.family_keys[key]?.includes(family) ?? true));
}

// Of the shapes that a key may take, the one that its value has.
export function shapeOf(either, value) {
  const fit = (shape) => {
    if (shape.type === "choice") return 2 * shape.choices.some((choice) => choice.value === value);
    if (shape.type === "list") return Array.isArray(value) ? 2 : 0.5 * (isRecord(value) === (shape.item.type !== "text" && shape.item.type !== "number"));
    if (shape.type === "record") return isRecord(value) ? 0.1 + shape.fields.filter((field) => field.key in value).length : 0;
    return Number(shape.type === "mapping" ? isRecord(value) : typeof value !== "object");
  };
  return either.shapes.reduce((best, shape) => (fit(shape) > fit(best) ? shape : best));
}

// The fields that a path passes through, the outermost first.
export function fieldsAlong(path) {
  const inAnalysis = path[0] === "analyses";
  const inStyle = path[0] === "style";
  const start = inAnalysis ? 2 : Number(inStyle);
  const fields = inAnalysis ? kindOf(valueAt(path.slice(0, 2)))?.fields : inStyle ? schema.style : schema.report;
  let shape = { type: "record", fields: fields ?? [] };
  const found = [];
  for (let depth = start; shape && depth < path.length; depth++) {
    if (shape.type === "either") shape = shapeOf(shape, valueAt(path.slice(0, depth)));
    const field = shape.fields?.find(({ key }) => key === path[depth]);
    if (field) found.push(field);
    shape = field?.shape ?? shape.item ?? shape.values;
  }
  return found;
}

// A value as the form shows it.
export function spoken(field, value) {
  const choices = (field.shape.item ?? field.shape).choices ?? [];
  const namesVariables = holdsAny(field.shape, ["variable", "term", "condition"]);
  if (field.shape.type === "boolean") return isTrue(value) ? "是" : "否";
  const name = (item) => choices.find((choice) => choice.value === item)?.name ?? (namesVariables ? labelled(item) : item);
  return asList(value).filter((item) => typeof item !== "object").map(name).join("、");
}

// Every text of the spec in a field that holds one of `kinds`, with its path.
export function mentions(kinds) {
  const under = (value, path) => {
    if (typeof value === "object" && value !== null) {
      return Object.entries(value).flatMap(([key, item]) => under(item, [...path, Array.isArray(value) ? Number(key) : key]));
    }
    return typeof value === "string" && holdsAny(fieldsAlong(path).at(-1)?.shape, kinds) ? [{ path, value }] : [];
  };
  return under(state.values, []);
}

// A term or condition with each variable's name replaced. As in a build, the longest name at a place is meant.
function withNames(text, replace, ...more) {
  const literal = (name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const names = [...more, ...variables().map(({ name }) => name)].filter((name) => name && text.includes(name));
  if (!names.length) return text;
  const any = names.sort((first, second) => second.length - first.length).map(literal).join("|");
  const pattern = new RegExp(`"[^"]*"|(?<![\\p{L}\\d_])(${any})(?![\\p{L}\\d_])`, "gu");
  return text.replace(pattern, (whole, name) => (name ? replace(name) : whole));
}

export const labelled = (term) => withNames(`${term}`, (name) => variableNamed(name).label || name).replaceAll(" * ", " × ");

// Edits that make those texts say `to` where they say `from`, alone or within a term such as ln(from).
export function renamings(kinds, from, to) {
  const renamed = (text) => withNames(text, (name) => (name === from ? to : name), from);
  return mentions(kinds).flatMap(({ path, value }) => (renamed(value) === value ? [] : [{ path, value: renamed(value) }]));
}

function holdsAny(shape, kinds) {
  if (!shape) return false;
  return kinds.includes(shape.holds) || [shape.item, shape.values, ...(shape.shapes ?? [])].some((inner) => holdsAny(inner, kinds));
}

export function freeName(stem, taken) {
  let number = 1;
  while (taken.includes(stem + number)) number += 1;
  return stem + number;
}
