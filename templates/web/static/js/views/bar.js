// The bar at the top of the workspace.

import { h, icon, iconButton } from "../dom.js";
import { problemsUnder } from "../problems.js";
import { isSaving, step } from "../saving.js";
import { state } from "../store.js";
import { openDownloads } from "./downloads.js";
import { tabList } from "./parts.js";
import { TABS, openTab, tabOf } from "./tabs.js";

export function bar() {
  const tabs = Object.entries(TABS).map(([name, { title }], index) => ({
    name,
    title,
    lead: name !== "text" && h("span.number", { "aria-hidden": true }, index + 1),
    badge: problemsUnder([]).filter((problem) => tabOf(problem) === name).length,
  }));
  const saved = isSaving() ? "正在保存…" : state.draft !== null ? "尚未保存" : "已保存";
  return [
    h(".identity", {}, h("a", { href: "#", title: "回到首页" }, h("img", { src: "/static/mark.svg", alt: "回到首页" })), h("h1", { title: state.spec }, state.spec.replace(/\.ya?ml$/i, "")), h("small", { id: "saved" }, saved)),
    tabList("tab", "步骤", tabs, state.tab, (name) => openTab(name)),
    h(
      ".actions",
      {},
      iconButton("undo", "撤销", () => step("undo"), { disabled: !state.file.can_undo, title: "撤销（Ctrl+Z）" }),
      iconButton("redo", "重做", () => step("redo"), { disabled: !state.file.can_redo, title: "重做（Ctrl+Y）" }),
      h("button.primary", { disabled: !state.outcome?.report, onclick: openDownloads }, icon("download"), "下载"),
    ),
  ];
}
