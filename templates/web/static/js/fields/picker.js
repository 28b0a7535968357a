// Choosing one or several things from a list that can be searched, or typing one that is not in it.

import { byId, h, icon, iconButton } from "../dom.js";
import { focusOn, redraw, state } from "../store.js";

const MOST_LISTED = 150;
const LONG = 8;
const CLOSED = { query: "", active: 0 };

// options: [{value, name, detail, icon}]. `typed(text)` gives the values that a text outside them stands for.
// `refine(value)` may change a chosen value, or hold it back by giving null. `tools` stand below the list.
// `nameOf(value)` is what a chosen value outside the options is called.
export function picker(config) {
  const { id, values, options, most, onchange, typed, refine = (value) => value } = config;
  const open = state.ui.get("picker")?.id === id ? state.ui.get("picker") : null;
  const { query, active } = open ?? CLOSED;
  const change = (changes, then) => {
    state.ui.set("picker", changes && { ...CLOSED, ...open, id, ...changes });
    redraw(then);
  };
  const reveal = () => byId(`${id}-list`)?.parentElement.scrollIntoView({ block: "nearest" });
  const add = (added) => {
    onchange(most === 1 ? added.slice(-1) : [...new Set([...values, ...added])]);
    change(most === 1 ? null : { query: "", active: query ? 0 : active });
  };
  const choose = (option, event) => {
    if (option.values) return add(option.values);
    const ends = [listed.findIndex(({ value }) => value === values.at(-1)), listed.indexOf(option)];
    if (event.shiftKey && most !== 1 && ends[0] >= 0) return add(listed.slice(Math.min(...ends), Math.max(...ends) + 1).map(({ value }) => value));
    const value = refine(option.value);
    if (value === null) return change({ query: "" });
    if (most === 1 || !values.includes(value)) return add([value]);
    onchange(values.filter((other) => other !== value));
    change({ query: "" });
  };
  const listed = open ? matching(config, query) : [];

  const onkeydown = (event) => {
    if (event.isComposing) return;
    const shift = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (shift && open) {
      const next = (active + shift + listed.length) % (listed.length || 1);
      change({ active: next }, () => byId(`${id}-${next}`)?.scrollIntoView({ block: "nearest" }));
    } else if (shift || (event.key === "Enter" && !open)) change({}, reveal);
    else if (event.key === "Enter" && listed[active]) choose(listed[active], event);
    else if (event.key === "Backspace" && !query && !event.repeat && values.length) onchange(values.slice(0, -1));
    else return;
    event.preventDefault();
  };
  const onblur = ({ relatedTarget, target }) => {
    if (!open || target.closest(".picker")?.contains(relatedTarget)) return;
    if (query.trim() && typed && !options.length) add(typed(query.trim()));
    change(null);
  };
  const box = h("input", {
    id,
    role: "combobox",
    value: query,
    placeholder: values.length ? "" : config.placeholder,
    autocomplete: "off",
    "aria-label": config.label,
    "aria-describedby": config.describedBy,
    "aria-expanded": Boolean(open),
    "aria-controls": `${id}-list`,
    "aria-activedescendant": listed[active] ? `${id}-${active}` : null,
    oninput: ({ target }) => change({ query: target.value, active: 0 }, reveal),
    onkeydown,
    onblur,
  });
  const row = (option, index) => {
    const isChosen = values.includes(option.value);
    const properties = { id: `${id}-${index}`, role: "option", class: index === active && "active", "aria-selected": isChosen };
    return h(".option", { ...properties, onclick: (event) => choose(option, event) }, option.icon && icon(option.icon), h("span", {}, option.name), h("small", {}, option.detail), isChosen && icon("check"));
  };
  const list = open && (listed.length || options.length) && h(
    ".choices",
    { onmousedown: (event) => event.preventDefault() },
    h(".list", { id: `${id}-list`, role: "listbox", tabindex: -1, "aria-label": "可选项", "aria-multiselectable": most !== 1 }, listed.map(row), !listed.length && h("p.hint", {}, "没有相符的项")),
    most !== 1 && values.length === 1 && listed.length > LONG && h("p.hint", {}, "按住 Shift 再点另一项，可以选中其间的全部。"),
    config.tools?.(onblur),
  );
  const toggle = ({ target }) => !target.closest("button") && change(open && !query ? null : {}, () => (focusOn(id)(), reveal()));
  const escape = (event) => open && event.key === "Escape" && change(null, focusOn(id));
  const chips = values.map((value, index) => chip(config, value, index));
  return h(".picker", { onkeydown: (event) => void escape(event) }, h(".chosen", { class: options.length && "listed", onclick: toggle }, chips, box), list || null);
}

function matching({ options, typed, most }, query) {
  const text = query.trim();
  const wanted = text.toLowerCase();
  const isExact = ({ name, value }) => [name, value].some((word) => word.toLowerCase() === wanted);
  const found = options.filter(({ name, value }) => `${name}\n${value}`.toLowerCase().includes(wanted));
  found.sort((first, second) => isExact(second) - isExact(first));
  const listed = found.slice(0, MOST_LISTED);
  if (text && !most && found.length > 1) listed.push({ name: `选中这 ${found.length} 项`, icon: "add", values: found.map(({ value }) => value) });
  if (text && typed && !found.some(isExact)) listed.push({ name: `使用“${text}”`, icon: "add", values: typed(text) });
  return listed;
}

// Dragging, or Alt with an arrow key, changes the order.
function chip({ id, values, options, onchange, nameOf = String }, value, index) {
  const option = options.find((option) => option.value === value);
  const name = option?.name ?? nameOf(value);
  const put = (from, to) => to >= 0 && to < values.length && onchange(values.toSpliced(from, 1).toSpliced(to, 0, values[from]));
  const remove = () => {
    onchange(values.toSpliced(index, 1));
    redraw(focusOn(id));
  };
  const onkeydown = (event) => {
    const shift = event.altKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!shift) return;
    event.preventDefault();
    put(index, index + shift);
  };
  const dragging = values.length > 1 && {
    draggable: "true",
    ondragstart: () => void state.ui.set("dragged", { id, index }),
    ondragover: (event) => state.ui.get("dragged")?.id === id ? event.preventDefault() : undefined,
    ondrop: () => void put(state.ui.get("dragged").index, index),
    ondragend: () => void state.ui.delete("dragged"),
  };
  // Tab stops only at the last; the arrow keys reach the others.
  const walk = (event) => {
    const sibling = !event.altKey && { ArrowLeft: "previousSibling", ArrowRight: "nextSibling" }[event.key];
    if (sibling) event.target.parentElement[sibling]?.querySelector("button")?.focus();
    onkeydown(event);
  };
  const button = iconButton("close", `去掉${name}`, remove, { onkeydown: walk, tabindex: index === values.length - 1 ? 0 : -1 });
  return h("span.chip", { key: value, title: `${value}`, ...dragging }, h("span", {}, name), button);
}
