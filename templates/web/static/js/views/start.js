// The first screen: a dropped file, a file in the folder, or an example.

import { ask, askWorker } from "../api.js";
import { byId, h, icon, show } from "../dom.js";
import { notify, redraw, remember, setup, state } from "../store.js";
import { progress } from "./parts.js";

const FEW = 4;

export async function enterStart() {
  remember("files", await ask("files"));
}

export function drawStart() {
  const { specs = [], data = [] } = state.ui.get("files") ?? {};
  const fault = ({ place, message, hint }) =>
    h(".note.fault", { role: "alert" }, icon("alert"), h(".body", {}, h("p", {}, place && `${place}：`, message), h("p.hint", {}, hint)));
  show(
    byId("folder"),
    progress("data"),
    state.ui.get("faults")?.map(fault),
    files("继续上次的报告", "file", specs),
    files("用文件夹中的数据新建报告", "table", data),
  );
}

function files(title, symbol, found) {
  const shown = state.ui.get(title) ? found : found.slice(0, FEW);
  const when = (time) => new Date(time * 1000).toLocaleString("zh-CN", { dateStyle: "medium", timeStyle: "short" });
  const row = ({ name, time }) =>
    h("li", { key: name }, h("button", { onclick: () => begin({ name, fresh: true }) }, icon(symbol), h("span.name", {}, name), h("small", {}, when(time))));
  const more = shown.length < found.length && h("button.link", { onclick: () => remember(title, true) }, `显示全部 ${found.length} 个`);
  return found.length > 0 && h("section", { key: title }, h("h2", {}, title), h("ul.rows", {}, shown.map(row)), more);
}

function failed({ problems, cancelled }) {
  if (problems && state.spec) notify(problems[0].message + problems[0].hint, true);
  state.ui.set("faults", problems);
  redraw();
  return problems || cancelled;
}

export async function begin(what) {
  const answer = await askWorker("data", "start", what);
  if (!failed(answer)) location.hash = new URLSearchParams({ spec: answer.spec });
}

async function receive(file) {
  if (file.size > setup.max_bytes) {
    return failed({ problems: [{ message: `“${file.name}”超过了 ${setup.max_bytes >> 20} MB 的上限。`, hint: "只保留要分析的行和列，另存为 CSV 文件。" }] });
  }
  const answer = await askWorker("data", "upload", file, { name: file.name });
  if (!failed(answer)) begin({ name: answer.name, checked: true });
}

byId("choose-file").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  if (target.files.length) receive(target.files[0]);
  target.value = "";
};
for (const button of document.querySelectorAll("[data-example]")) {
  button.onclick = () => begin({ example: button.dataset.example });
}

const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
addEventListener("dragenter", (event) => (byId("dropping").hidden = !hasFiles(event)));
addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
byId("dropping").ondragleave = () => void (byId("dropping").hidden = true);
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  byId("dropping").hidden = true;
  if (event.dataTransfer.files.length) receive(event.dataTransfer.files[0]);
});
