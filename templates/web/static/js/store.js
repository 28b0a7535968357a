// All that the page knows. Views read it, and call `redraw` after changing it.

export const setup = JSON.parse(document.getElementById("setup").textContent);
export const schema = setup.schema;

export const state = {};

export function reset(spec) {
  Object.assign(state, {
    spec, // its name in the folder; null on the start screen
    tab: "data",
    pane: "table",
    file: null, // the spec as last saved
    values: null, // and with the edits that are on their way
    draft: null, // its text as typed, until that is saved
    conflict: false,
    survey: null,
    outcome: null, // of the latest build
    report: null, // of the latest build that succeeded
    working: {}, // by worker
    notice: null,
    ui: new Map(), // what is open or half-chosen
  });
}

let draw = () => {};
let isDue = false;
let afterwards = [];

export function drawWith(drawer) {
  draw = drawer;
}

export function redraw(then) {
  if (then) afterwards.push(then);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
    for (const action of afterwards.splice(0)) action();
  });
}

export function remember(key, value, then) {
  state.ui.set(key, value);
  redraw(then);
}

export const focusOn = (id) => () => document.getElementById(id)?.focus();

export function notify(text, isFault = false) {
  const notice = (state.notice = { text, isFault });
  redraw();
  setTimeout(() => {
    if (state.notice === notice) state.notice = null;
    redraw();
  }, isFault ? 12000 : 5000);
}
