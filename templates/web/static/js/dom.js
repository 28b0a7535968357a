// Views build fresh elements, and `show` makes the page look like them while keeping focus and scroll.
// Text only ever enters as text nodes and attributes, so a cell or a label cannot become markup.

const LIVE = ["value", "checked"];

export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  element.append(...nodes(children));
  element.handlers = [];
  element.identity = `${tag}.${classes[0]}#${properties.key ?? properties.id}`;
  for (const [name, value] of Object.entries(properties)) {
    if (name === "key" || value === undefined || value === null) continue;
    if (name.startsWith("on")) element.handlers.push(name);
    if (name.startsWith("on") || LIVE.includes(name)) element[name] = value;
    else if (name === "class") element.className += ` ${value || ""}`;
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

export function icon(name) {
  const svg = "http://www.w3.org/2000/svg";
  const element = document.createElementNS(svg, "svg");
  element.setAttribute("class", "icon");
  element.setAttribute("aria-hidden", "true");
  element.appendChild(document.createElementNS(svg, "use")).setAttribute("href", `#i-${name}`);
  return element;
}

export function iconButton(name, label, onclick, properties = {}) {
  return h("button.plain", { key: name, title: label, "aria-label": label, onclick, ...properties }, icon(name));
}

export const byId = (id) => document.getElementById(id);

export function show(parent, ...children) {
  const focused = document.activeElement;
  update(parent, nodes(children));
  if (focused !== document.activeElement && focused.isConnected) focused.focus({ preventScroll: true });
}

function nodes(children) {
  return children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : document.createTextNode(child)));
}

function update(parent, wanted) {
  const spare = new Map();
  const identity = (node) => node.identity ?? node.nodeName;
  for (const node of parent.childNodes) {
    if (!spare.has(identity(node))) spare.set(identity(node), []);
    spare.get(identity(node)).push(node);
  }
  const kept = wanted.map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    return old ? assimilate(old, fresh) : fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function assimilate(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of old.handlers ?? []) old[name] = null;
  for (const name of fresh.handlers ?? []) old[name] = fresh[name];
  old.handlers = fresh.handlers;
  const { value, checked } = fresh;
  update(old, [...fresh.childNodes]);
  if (old.matches("input, select, textarea")) {
    const isBeingTyped = old.isDirty && old === document.activeElement;
    if (old.value !== value && !isBeingTyped) old.value = value;
    old.checked = checked;
  }
  return old;
}
