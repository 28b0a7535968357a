// Controls for one value. Each takes its value and what to do with a new one.

import { h, icon } from "../dom.js";
import { remember, state } from "../store.js";

const PAUSE_MS = 450;
let pending = null;

export function flushTyping() {
  const was = pending;
  pending = null;
  if (was) {
    clearTimeout(was.timer);
    was.commit();
  }
  return Boolean(was);
}

// With `live`, a pause in typing counts as a change.
export function textBox({ value, onchange, live = true, multiline = false, ...properties }) {
  const typed = (event) => {
    const box = event.target;
    box.isDirty = true;
    clearTimeout(pending?.timer);
    const isReady = live && !event.isComposing;
    pending = { commit: () => onchange(box.value.trim()), timer: isReady ? setTimeout(flushTyping, PAUSE_MS) : 0 };
  };
  return h(multiline ? "textarea" : "input", {
    value: typeof value === "object" ? "" : (value ?? ""),
    autocomplete: "off",
    spellcheck: "false",
    oninput: typed,
    onkeyup: (event) => pending && !event.isComposing && typed(event), // an input method has finished
    onchange: flushTyping,
    onblur: ({ target }) => {
      flushTyping();
      target.isDirty = false;
    },
    ...properties,
  });
}

// A value that is none of the choices is shown too, rather than lost.
export function menu({ value = "", choices, blank, onchange, ...properties }) {
  const isKnown = value === "" || choices.some((choice) => choice.value === value);
  const all = [...(blank ? [{ value: "", name: blank }] : []), ...choices, ...(isKnown ? [] : [{ value }])];
  const options = all.map((choice) => h("option", { value: choice.value }, choice.name ?? choice.value));
  return h("select", { value, onchange: ({ target }) => onchange(target.value), ...properties }, options);
}

export function segments({ id, label, value, choices, onchange }) {
  const segment = (choice) =>
    h(
      "label",
      { key: choice.value },
      h("input", { type: "radio", name: id, checked: choice.value === value, onchange: () => onchange(choice.value) }),
      h("span", {}, choice.name),
    );
  return h(".segments", { id, role: "radiogroup", "aria-label": label }, choices.map(segment));
}

export function addButton(text, onclick, properties = {}) {
  return h("button.link", { onclick, ...properties }, icon("add"), text);
}

// `content` is only built when it shows.
export function fold(id, title, content, { note = "", forced = false } = {}) {
  if (forced) state.ui.set(id, true);
  const isOpen = Boolean(state.ui.get(id));
  const toggle = h("button.fold-title", { id, "aria-expanded": isOpen, onclick: () => remember(id, !isOpen) }, icon("fold"), title, h("small", {}, note));
  return h(".fold", { key: id }, toggle, isOpen && h(".fields", {}, content()));
}
