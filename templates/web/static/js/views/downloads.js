// The dialog of formats.

import { ask, askWorker } from "../api.js";
import { byId, h, icon, show } from "../dom.js";
import { flushTyping } from "../fields/inputs.js";
import { whenSaved } from "../saving.js";
import { redraw, remember, state } from "../store.js";
import { progress } from "./parts.js";

const dialog = byId("downloads");
const buttons = [...dialog.querySelectorAll("[data-download]")];
let noPdf = null; // why this machine cannot make one

export async function openDownloads() {
  flushTyping();
  state.ui.delete("download");
  dialog.showModal();
  redraw();
  noPdf ??= (await ask("pdf", {})).obstacles;
  redraw();
}

export function drawDownloads() {
  if (!dialog.open) return;
  const { saved, problems } = state.ui.get("download") ?? {};
  const note = (kind, message, hint) => h(".note", { class: kind }, icon("alert"), h(".body", {}, h("p", {}, message), h("p.hint.lines", {}, hint)));
  const warnings = state.report?.warnings.length;
  for (const button of buttons) button.disabled = button.dataset.download === "pdf" && noPdf?.length > 0;
  show(
    byId("download-state"),
    state.working.files && (progress("files") ?? h(".progress", {}, h("span.spinner"), "正在生成…")),
    saved && h("p.clear", {}, icon("check"), `已下载 ${saved}`),
    problems?.map(({ message, hint }) => note("fault", message, hint)),
    noPdf?.map(({ hint }) => note("warning", "这台电脑还不能生成 PDF，其他格式不受影响。可以下载 Word，再另存为 PDF。", hint)),
    warnings > 0 && h("p.hint", {}, `审阅单中还有 ${warnings} 条提醒，交稿前请看一看。`),
  );
}

async function download(what) {
  if (state.working.files) return;
  state.ui.delete("download");
  await whenSaved();
  const { name, blob, problems } = await askWorker("files", "download", {}, { what });
  const saved = blob && decodeURIComponent(name);
  if (blob) {
    const link = h("a", { href: URL.createObjectURL(blob), download: saved });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }
  remember("download", { saved, problems });
}

for (const button of buttons) button.onclick = () => download(button.dataset.download);
byId("close-downloads").onclick = () => dialog.close();
dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
