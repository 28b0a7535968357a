// Each change goes to the spec file at once, one after another, and only onto the text that we last saw.

import { ask } from "./api.js";
import { rebuild } from "./building.js";
import { anticipate } from "./paths.js";
import { notify, redraw, state } from "./store.js";

const queue = [];
let changes = 0;

export const isSaving = () => queue.length > 0;

export function edit(edits, typing = "") {
  state.values = edits.reduce(anticipate, state.values);
  send({ edits, typing });
}

export const set = (path, value, typing) => edit([{ path, value: value ?? null }], typing);
export const move = (path, to) => edit([{ path, to }]);
export const step = (direction) => send({ step: direction });
export const saveDraft = () => !state.conflict && state.draft !== null && send({ text: state.draft, typing: "text" });

export async function whenSaved() {
  while (isSaving()) await new Promise((resolve) => setTimeout(resolve, 20));
}

function send(change) {
  changes += 1;
  if (queue.push(change) === 1) sendAll();
  redraw();
}

async function sendAll() {
  while (queue.length) {
    const change = queue[0];
    const answer = await ask("spec", { ...change, revision: state.file.revision });
    if (answer.problems) {
      queue.length = 0;
      return refused(answer, change);
    }
    queue.shift();
    if (change.text === state.draft) state.draft = null;
    adopt(answer);
  }
}

async function refused(answer, change) {
  const [{ message, hint }] = answer.problems;
  const isConflict = answer.status === 409 && "text" in change;
  if (!isConflict) notify(answer.status ? message + hint : "刚才的改动没有保存。", true);
  state.values = state.file.values;
  await look({ quietly: true });
  redraw();
}

let built = null; // what the preview is of

function adopt(file) {
  state.file = file;
  if (!isSaving()) {
    state.values = file.values;
    const version = `${state.spec} ${file.revision} ${file.inputs}`;
    if (version !== built || !state.outcome) rebuild();
    built = version;
  }
  redraw();
}

// Takes up whatever was saved outside the page.
export async function look({ quietly = false } = {}) {
  const [spec, seen] = [state.spec, changes];
  if (!spec || isSaving()) return null;
  const file = await ask("spec");
  if (file.problems || spec !== state.spec || seen !== changes) return file.problems;
  const isChanged = state.file && file.revision !== state.file.revision;
  if (isChanged && state.draft !== null) state.conflict = true;
  else if (isChanged && !quietly) notify("配置文件在别处被修改过，已载入新的内容。");
  if (!state.file || isChanged || `${file.inputs}` !== `${state.file.inputs}`) adopt(file);
  return null;
}
