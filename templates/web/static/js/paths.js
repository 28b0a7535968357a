// Values by their path in the spec: text for a key, a number for a position in a list.

import { state } from "./store.js";

export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const isEmpty = (value) => value == null || (typeof value === "object" ? !Object.keys(value).length : value === "");
export const asList = (value) => (Array.isArray(value) ? value : value == null || value === "" ? [] : [value]);
export const startsWith = (path, start) => start.every((step, depth) => path[depth] === step);
export const idOf = (path) => `at-${path.map(encodeURIComponent).join("/")}`;

export function valueAt(path, root = state.values) {
  const step = (value, key) => {
    const holder = typeof key === "number" ? asList(value) : value;
    return typeof holder === "object" && holder !== null && Object.hasOwn(holder, key) ? holder[key] : undefined;
  };
  return path.reduce(step, root) ?? undefined;
}

// The server's answer replaces the result. Until it comes, the next click must already see this one.
export function anticipate(holder, { path, value, to }) {
  const [step, ...rest] = path;
  const entries = typeof step === "number" ? null : Object.entries(isRecord(holder) ? holder : {});
  const inner = rest.length ? anticipate(valueAt([step], holder ?? {}), { path: rest, value, to }) : value;
  const isMove = !rest.length && to !== undefined;
  if (entries) {
    if (isMove) return Object.fromEntries(entries.map(([key, item]) => [key === step ? to : key, item]));
    return Object.fromEntries(inner == null ? entries.filter(([key]) => key !== step) : [...entries, [step, inner]]);
  }
  const items = [...asList(holder)];
  if (isMove) items.splice(to, 0, ...items.splice(step, 1));
  else items.splice(step, 1, ...(inner == null ? [] : [inner]));
  return items;
}
