// Requests to our server. None throws: a failure comes back as `problems`.

import { redraw, state } from "./store.js";

const QUIET_MS = 700; // quick work shows no progress
const POLL_MS = 250;
const KEEPALIVE_LENGTH = 20000; // browsers finish a request of up to 64 KB after the page has gone
const GONE = { message: "与程序的连接已断开。", hint: "请重新启动 reportgen。已保存的改动都在。", keys: [], answers: [] };

export async function ask(route, body, query = {}) {
  const address = `/api/${route}?${new URLSearchParams({ ...(state.spec && { spec: state.spec }), ...query })}`;
  const isFile = body instanceof Blob;
  const options = body && {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
    keepalive: route === "spec" && JSON.stringify(body).length < KEEPALIVE_LENGTH,
  };
  try {
    const response = await fetch(address, options);
    const name = response.headers.get("X-File-Name");
    const answer = name ? { name, blob: await response.blob() } : await response.json();
    setConnected(true);
    return { ...answer, status: response.status };
  } catch {
    setConnected(false);
    return { problems: [GONE], status: 0 };
  }
}

function setConnected(isConnected) {
  if (Boolean(state.isDisconnected) === isConnected) redraw();
  state.isDisconnected = !isConnected;
}

// As `ask`, while `state.working[worker]` follows the work.
export async function askWorker(worker, ...request) {
  const { working } = state;
  const work = (working[worker] = { since: working[worker]?.since ?? Date.now(), stage: working[worker]?.stage });
  const follow = async () => {
    const stages = await ask("stages");
    if (working[worker] !== work) return;
    work.stage = stages[worker] || work.stage || "正在准备";
    redraw();
    setTimeout(follow, POLL_MS);
  };
  const timer = setTimeout(follow, QUIET_MS);
  redraw();
  const answer = await ask(...request);
  clearTimeout(timer);
  if (working[worker] === work) delete working[worker];
  redraw();
  return answer;
}

export const cancel = (worker) => ask(`cancel/${worker}`, {});
