// The third step: the chapter's analyses, in order.

import { byId, h, iconButton } from "../dom.js";
import { fields } from "../fields/field.js";
import { blank, focusWithin } from "../fields/groups.js";
import { addButton } from "../fields/inputs.js";
import { asList, idOf, isRecord } from "../paths.js";
import { placeProblems, problemsUnder } from "../problems.js";
import { edit } from "../saving.js";
import { applicable, familyOf, freeName, kindOf, renamings, spoken } from "../schema.js";
import { focusOn, notify, remember, schema, state } from "../store.js";
import { turnToAnalysis } from "./frames.js";
import { bareCodesNote } from "./levels.js";
import { heading, nextStep } from "./parts.js";
import { studyChooser } from "./study.js";
import { openTab } from "./tabs.js";
import { warningList, warningsOf } from "./warnings.js";

export function analysesTab() {
  const { analyses } = state.values;
  if (state.ui.get("adding")) return kindChooser(analyses.length);
  if (!analyses.length || state.ui.get("study") !== undefined) return studyChooser();
  return [
    heading("分析", "每个分析是报告中的一节。"),
    h("ol.cards", {}, analyses.map(card)),
    h(".buttons", {}, addButton("添加分析", chooseKind, { id: "add-analysis" }), addButton("按研究类型添加一组", () => remember("study", null, focusOn("first-study")))),
    bareCodesNote(),
    warningList(analyses.map(titleOf)),
    nextStep("下一步：版式", () => openTab("layout")),
  ];
}

export const chooseKind = () => remember("adding", true, focusOn(`kind-${Object.keys(schema.kinds)[0]}`));

function kindChooser(position) {
  const add = (kind) => () => {
    edit([{ path: ["analyses", position], value: { kind, ...firstEntries(kind) } }]);
    state.ui.delete("adding");
    state.ui.delete("study");
    turnToAnalysis(position);
    remember("analysis", position, focusWithin(`${idOf(["analyses", position])}-body`));
  };
  const tile = ([kind, { title, help }]) => h("button.tile", { id: `kind-${kind}`, onclick: add(kind) }, h("span.name", {}, title, h("small", {}, help)));
  const kinds = Object.entries(schema.kinds);
  const groups = new Set(kinds.map(([, { group }]) => group));
  const group = (name) => h("section.stack", {}, h("h3", {}, name), h(".tiles", {}, kinds.filter(([, kind]) => kind.group === name).map(tile)));
  const back = h("button.link", { onclick: () => remember("adding", false, focusOn("add-analysis")) }, "返回");
  return [heading("添加哪一种分析？", "", back), [...groups].map(group)];
}

// A list that must have several entries, such as the blocks of a hierarchy, begins with as many.
function firstEntries(kind) {
  const lists = schema.kinds[kind].fields.filter(({ required, shape }) => required && shape.least > 1);
  return Object.fromEntries(lists.map(({ key, shape }) => [key, Array(shape.least).fill(blank(shape.item))]));
}

function card(analysis, index, analyses) {
  const path = ["analyses", index];
  const id = idOf(path);
  const kind = isRecord(analysis) && kindOf(analysis);
  const isOpen = state.ui.get("analysis") === index;
  const title = titleOf(analysis);
  const isFlagged = problemsUnder(path).length > 0;
  const warnings = warningsOf(index).length;
  const toggle = () => {
    remember("analysis", isOpen ? null : index, () => byId(id).closest("li").scrollIntoView({ block: "nearest" }));
    turnToAnalysis(isOpen ? null : index);
  };
  const head = h(
    "button.card-title",
    { id, "aria-expanded": isOpen, onclick: toggle },
    h("span.number", {}, index + 1),
    h("span.name", {}, h("span", {}, title, isFlagged && h("span.flag", { role: "img", "aria-label": "待处理", title: "待处理" }), warnings > 0 && h("span.tag", {}, `${warnings} 条提醒`)), h("small", {}, kind && outline(analysis, kind))),
  );
  const shift = (name, label, to) => iconButton(name, `${label}${title}`, () => rearrange(index, to, name), { id: `${id}-${name}`, disabled: to < 0 || to === analyses.length });
  const tools = h(".card-tools", {}, shift("up", "上移", index - 1), shift("down", "下移", index + 1), iconButton("remove", `删除${title}`, () => rearrange(index, null)));
  const form = isOpen && kind && fields(applicable(kind.fields, analysis), path);
  const body = isOpen && h(".card-body.fields", { id: `${id}-body` }, placeProblems(path), form);
  return h("li.card", { key: index, class: isOpen && "open" }, h(".card-head", {}, head, tools), body);
}

export function titleOf(analysis) {
  const kind = isRecord(analysis) && kindOf(analysis);
  if (!kind || analysis.title) return kind ? analysis.title : "无法识别的分析";
  const family = kind.fields.find(({ key }) => key === "family");
  return kind === schema.kinds.regression && familyOf(analysis) ? spoken(family, familyOf(analysis)) : kind.title;
}

function outline(analysis, kind) {
  const holdsNames = ({ shape }) => ["variable", "term", "analysis"].includes((shape.item ?? shape).holds);
  const said = kind.fields.filter((field) => field.common && holdsNames(field) && analysis[field.key]);
  return said.map((field) => `${field.title}：${spoken(field, analysis[field.key])}`).join("；") || kind.help;
}

// `to` is the new position, or null to remove it.
function rearrange(index, to, button) {
  const open = state.ui.get("analysis");
  edit([...pinnedIds(), to === null ? { path: ["analyses", index], value: null } : { path: ["analyses", index], to }]);
  if (to === null) notify("已删除这个分析。按 Ctrl+Z 可以撤销。");
  const moved = idOf(["analyses", to]);
  const refocus = () => (to === null ? byId("add-analysis") : byId(`${moved}-${button}`).disabled ? byId(moved) : byId(`${moved}-${button}`))?.focus();
  remember("analysis", to === null ? null : open === index ? to : open === to ? index : open, refocus);
}

// An analysis without an id goes by its position, so one that is referred to gets an id before any moves.
function pinnedIds() {
  const taken = asList(state.values.analyses).map((analysis) => analysis?.id);
  return state.values.analyses.flatMap((analysis, index) => {
    const id = freeName("模型", taken);
    const references = analysis?.id ? [] : renamings(["analysis"], `analysis${index + 1}`, id);
    if (references.length) taken.push(id);
    return references.length ? [...references, { path: ["analyses", index, "id"], value: id }] : [];
  });
}
