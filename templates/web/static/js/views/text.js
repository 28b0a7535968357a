// The spec file itself.

import { ask } from "../api.js";
import { byId, h, icon } from "../dom.js";
import { textBox } from "../fields/inputs.js";
import { obstacles } from "../problems.js";
import { saveDraft } from "../saving.js";
import { notify, redraw, state } from "../store.js";
import { heading } from "./parts.js";

export function textTab() {
  const text = state.draft ?? state.file.text;
  const faulty = new Set(obstacles().map(({ line }) => line));
  const numbers = text.split("\n").map((_, index) => h("span", { class: faulty.has(index + 1) && "faulty" }, index + 1));
  const box = textBox({
    id: "yaml",
    value: text,
    multiline: true,
    wrap: "off",
    "aria-label": "配置文本",
    onchange: saveDraft,
    onscroll: ({ target }) => (target.previousSibling.scrollTop = target.scrollTop),
  });
  const typed = box.oninput;
  box.oninput = (event) => {
    state.draft = event.target.value;
    typed(event);
    event.target.isDirty = false; // the draft holds what was typed
    redraw();
  };
  box.onkeyup = (event) => state.draft !== null && box.oninput(event);
  return [
    heading("配置文本", `表单中的每一步都写在 ${state.spec} 里，也可以在这里直接修改。`),
    state.conflict && conflict(),
    h(".editor", {}, h(".gutter", { "aria-hidden": true }, numbers), box),
  ];
}

function conflict() {
  const drop = () => {
    Object.assign(state, { draft: null, conflict: false });
    redraw();
  };
  const keepBoth = async () => {
    const { spec, problems } = await ask("copy", { text: state.draft });
    notify(spec ? `你输入的内容已另存为 ${spec}。` : problems[0].message, !spec);
    if (spec) drop();
  };
  const buttons = h(".buttons", {}, h("button", { onclick: keepBoth }, "把我输入的另存一份"), h("button", { onclick: drop }, "放弃我输入的"));
  return h(".note.question", { role: "alert" }, icon("alert"), h(".body", {}, h("p", {}, "你输入的时候，这个文件在别处被修改了。那边的修改不会被覆盖。"), buttons));
}

export function showLine(number) {
  const box = byId("yaml");
  const lines = box.value.split("\n");
  const start = lines.slice(0, Math.max(number - 1, 0)).reduce((length, line) => length + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * number) / lines.length - box.clientHeight / 2;
}
