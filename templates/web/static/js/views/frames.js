// A page is loaded in the hidden frame and then swapped in, at the place where the reader was.

import { byId } from "../dom.js";
import { redraw, state } from "../store.js";

const PAPER = `
  html { font-size: 15px; background: #ecebe6; padding: 20px 24px 32px; scroll-padding-top: 16px; }
  body { box-sizing: border-box; max-width: 50rem; padding: 2.6rem 2.6rem 3.5rem; background: #fff;
    border-radius: 3px; box-shadow: 0 1px 2px #0000001a, 0 6px 24px #0000000f; }`;

let [front, back] = byId("frames").children;
let wanted = null;
let shownName = "";
let sought = null; // the position of an analysis to turn to, once the report has it
const positions = new Map();

export function showPage(html, name) {
  byId("frames").hidden = !html;
  if (!html) return putAway();
  if (html === wanted?.html && name === wanted.name) return;
  const own = (wanted = { html, name });
  byId("frames").ariaBusy = true;
  back.onload = () => own === wanted && swap(name);
  back.srcdoc = html.replace("</head>", `<style>${PAPER}</style></head>`);
}

function putAway() {
  front.hidden = true;
  shownName = "";
  wanted = null;
}

function swap(name) {
  const [page, view] = [back.contentDocument, back.contentWindow];
  const hadFocus = document.activeElement === front;
  back.hidden = false;
  view.scrollTo(0, positions.get(name) ?? 0);
  page.addEventListener("scroll", () => page === front.contentDocument && !front.hidden && positions.set(name, view.scrollY));
  page.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link) return;
    event.preventDefault(); // it would resolve against our own address
    jumpTo(link.getAttribute("href").slice(1));
  });
  // The frame would keep a dragged file, and our shortcuts, to itself.
  page.addEventListener("dragenter", (event) => dispatchEvent(new DragEvent("dragenter", event)));
  page.addEventListener("keydown", (event) => dispatchEvent(new KeyboardEvent("keydown", event)) || event.preventDefault());
  front.hidden = true;
  [front, back] = [back, front];
  shownName = name;
  byId("frames").ariaBusy = false;
  if (hadFocus) front.focus();
  seek();
  redraw();
}

export function turnToAnalysis(position) {
  sought = position;
  seek();
}

function seek() {
  const isCurrent = shownName && state.pane === "report" && !state.working.preview;
  const anchor = isCurrent && state.outcome?.anchors?.[sought];
  let element = anchor && front.contentDocument.getElementById(anchor);
  if (!element) return;
  sought = null;
  while (element.previousElementSibling && !/^H\d$/.test(element.tagName)) element = element.previousElementSibling;
  element.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
}

export function headings() {
  const found = shownName ? [...front.contentDocument.querySelectorAll("h2, h3")] : [];
  return found.map(({ id, tagName, textContent }) => ({ value: id, name: (tagName === "H3" ? "\u3000" : "") + textContent }));
}

export function jumpTo(id) {
  front.contentDocument.getElementById(id)?.scrollIntoView();
}
