// Which screen shows, and what the whole page listens for.

import { byId, h, show } from "./dom.js";
import { flushTyping } from "./fields/inputs.js";
import { gatherProblems } from "./problems.js";
import { isSaving, look, step, whenSaved } from "./saving.js";
import { drawWith, redraw, reset, setup, state } from "./store.js";
import { bar } from "./views/bar.js";
import { drawDownloads } from "./views/downloads.js";
import { drawOutput } from "./views/output.js";
import { begin, drawStart, enterStart } from "./views/start.js";
import { resumeStudy } from "./views/study.js";
import { TABS, openTab, tabContent } from "./views/tabs.js";

const LOOK_MS = 1500;

drawWith(() => {
  byId("start").hidden = state.spec !== null;
  byId("workspace").hidden = !state.file;
  if (state.spec === null) drawStart();
  else if (state.file) drawWorkspace();
  const { text, isFault } = state.notice ?? {};
  show(
    byId("notices"),
    state.isDisconnected && h("p.fault", { key: "gone" }, "与程序的连接已断开。请重新启动 reportgen，已保存的改动都在。"),
    text && h("p", { class: isFault && "fault" }, text),
  );
});

function drawWorkspace() {
  gatherProblems();
  show(byId("form"), tabContent());
  show(byId("bar"), bar());
  drawOutput(); // after the form, which takes the problems that it can show
  drawDownloads();
}

// The address holds the spec and the tab, so that a reload comes back to them.
async function route() {
  flushTyping();
  await whenSaved();
  const place = new URLSearchParams(location.hash.slice(1));
  const spec = place.get("spec");
  const faults = spec !== state.spec ? await enter(spec) : null;
  if (faults) {
    history.replaceState(null, "", "/");
    await enter(null);
    state.ui.set("faults", faults);
  } else if (state.file) {
    if (!state.ui.has("study")) resumeStudy();
    const fitting = !state.values ? "text" : state.values.analyses.length ? "analyses" : "data";
    openTab(Object.hasOwn(TABS, place.get("tab")) ? place.get("tab") : fitting);
  }
  redraw();
}

function enter(spec) {
  reset(spec);
  byId("downloads").close();
  document.title = spec ? `${spec} · reportgen` : "reportgen";
  return spec ? look() : enterStart();
}

addEventListener("hashchange", route);
addEventListener("focus", () => look());
setInterval(() => document.hidden || look(), LOOK_MS);

addEventListener("beforeunload", (event) => {
  const wasBusy = isSaving();
  flushTyping(); // its request outlives the page, unless another is ahead of it
  if (wasBusy || state.conflict) event.preventDefault();
});

addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && state.file && event.key.toLowerCase();
  const isTyping = event.target.isDirty || (event.target.role === "combobox" && event.target.value);
  if (key === "s") flushTyping();
  else if ((key === "z" || key === "y") && !isTyping) step(key === "y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
});

const isFirstVisit = location.search !== "" && !location.hash;
history.replaceState(null, "", `/${location.hash}`); // the cookie has the token now
await route();
if (isFirstVisit && setup.first) begin({ name: setup.first });
