// Pieces that several views share.

import { cancel } from "../api.js";
import { byId, h, icon } from "../dom.js";
import { state } from "../store.js";

export const counted = (number) => number.toLocaleString("en").replaceAll(",", "\u202f");

export function heading(title, about, ...more) {
  return h("header.heading", { key: title }, h("div", {}, h("h2", {}, title), about && h("p.hint", {}, about)), more);
}

export function empty(symbol, title, about, ...more) {
  return h(".empty", { key: title }, icon(symbol), h("h2", {}, title), h("p", {}, about), more);
}

export function nextStep(text, onclick) {
  return h("footer.next", {}, h("button.primary", { onclick }, text, icon("fold")));
}

// Nothing, until the work has lasted a while.
export function progress(worker) {
  const work = state.working[worker];
  if (!work?.stage) return null;
  const seconds = Math.floor((Date.now() - work.since) / 1000);
  const clock = seconds > 1 && h("span", { "aria-hidden": true }, `${seconds} 秒`);
  return h(".progress", { key: worker }, h("span.spinner"), h("span", { role: "status" }, `${work.stage}…`), clock, h("button.link", { onclick: () => cancel(worker) }, "取消"));
}

// tabs: [{name, title, badge}]. One stop for Tab; the arrow keys move within.
export function tabList(prefix, label, tabs, current, choose) {
  const tab = ({ name, title, badge, lead }, index) => {
    const onkeydown = ({ key }) => {
      const next = tabs[(index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN) + tabs.length) % tabs.length];
      if (!next) return;
      choose(next.name);
      byId(`${prefix}-${next.name}`).focus();
    };
    const properties = { id: `${prefix}-${name}`, role: "tab", "aria-selected": name === current, tabindex: name === current ? 0 : -1 };
    return h("button", { ...properties, onkeydown, onclick: () => choose(name) }, lead, title, badge ? h("span.badge", { title: `${badge}项待处理` }, badge) : null);
  };
  return h(`.${prefix}-list`, { role: "tablist", "aria-label": label }, tabs.map(tab));
}
