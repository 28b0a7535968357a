// Keeps the data's survey and the report in step with the saved spec.

import { askWorker } from "./api.js";
import { redraw, state } from "./store.js";

const READING = ["data", "weights", "variables", "derive", "panel", "winsorize", "filter"];
let latest = 0;

export function rebuild() {
  refreshReport();
  refreshSurvey();
}

export async function refreshReport() {
  const [ticket, { ui }] = [++latest, state];
  const hasNothingToBuild = state.values?.analyses.length === 0;
  const outcome = hasNothingToBuild ? { problems: [] } : await askWorker("preview", "preview", {});
  if (ticket !== latest || ui !== state.ui) return;
  state.outcome = outcome;
  if (outcome.report || hasNothingToBuild) state.report = outcome.report ? outcome : null;
  redraw();
  if (!outcome.undrawn) return;
  // Many new figures follow the text, into the frames that it left for them.
  const whole = await askWorker("preview", "figures", {});
  if (ticket !== latest || ui !== state.ui) return;
  state.outcome = whole;
  if (whole.report) state.report = whole;
  redraw();
}

// One at a time: a change that comes meanwhile is taken up afterwards.
export async function refreshSurvey() {
  const { ui } = state;
  const wanted = () => JSON.stringify([READING.map((key) => state.file.values?.[key]), state.file.inputs]);
  const subject = wanted();
  if (ui.get("surveying") || subject === state.survey?.subject || !state.file.values) return;
  ui.set("surveying", true);
  const survey = await askWorker("data", "survey", {});
  ui.set("surveying", false);
  if (ui !== state.ui) return;
  state.survey = { variables: [], problems: [], ...survey, subject: survey.cancelled ? null : subject };
  redraw();
  if (subject !== wanted()) refreshSurvey();
}
