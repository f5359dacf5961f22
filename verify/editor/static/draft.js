// The draft, which the server keeps. Changes are sent one at a time, in order.
//
// `draft` has two events: "changing" as soon as a change is asked for, and "state" whenever the server has answered.

import { tell } from "./dom.js";

const POLL = 250;  // milliseconds between looks at a search
const WATCH = 500;  // and between looks at the revision
const GONE = "The editor does not answer. If it was stopped, the button YAML still downloads your draft.";

export const draft = Object.assign(new EventTarget(), { state: null, pending: 0, connected: true });
let queue = Promise.resolve();
let nextPoll;

export async function request(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => null);
  draft.connected = response !== null;
  if (!response) throw new Error(GONE);
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { conflict: answer.conflict });
  return answer;
}

// A question about the revision that is shown.
export const ask = (question, fields) => request(`ask/${question}`, { revision: draft.state.revision, ...fields });

// Resolves to the error, if the server refuses. `fields` may be a function, which is called when their turn comes.
export function send(action, fields = {}) {
  draft.pending += 1;
  draft.dispatchEvent(new Event("changing"));
  return inTurn(async () => {
    try {
      const body = { revision: draft.state.revision, ...(typeof fields === "function" ? fields() : fields) };
      draft.state = await request(`do/${action}`, body);
      tell(draft.state.note);
    } catch (error) {
      if (error.conflict === "draft") await load();
      const message = error.conflict === "draft" ? "The draft had changed meanwhile, so that was not done." : error.message;
      tell(message, { refused: true });
      return error;
    } finally {
      draft.pending -= 1;
    }
  });
}

// Catches up with what a search, or another tab, has done.
export const refresh = () => inTurn(load);

// Another tab may change the draft, and another program a part or a wire that it names. Either makes a new revision.
// Once the server has gone, nothing would show such a change, so the page says that.
export async function watch(wasConnected = true) {
  const answer = document.hidden ? null : await request("revision").catch(() => null);
  if (draft.connected !== wasConnected) tell(draft.connected ? "" : GONE, { refused: !draft.connected });
  if (answer && !draft.pending && answer.revision !== draft.state?.revision) await refresh();
  setTimeout(watch, WATCH, draft.connected);
}

async function load() {
  try {
    const before = draft.state;
    draft.state = await request("state");
    if (draft.state.note !== before?.note) tell(draft.state.note);
  } catch (error) {
    tell(error.message, { refused: true });
  }
}

function inTurn(work) {
  return queue = queue.then(async () => {
    const result = await work();
    clearTimeout(nextPoll);
    if (draft.state?.searching && draft.connected) nextPoll = setTimeout(refresh, POLL);
    if (draft.state) draft.dispatchEvent(new Event("state"));
    return result;
  });
}

// A name for a run of changes that are undone together.
export const newGesture = () => crypto.randomUUID();
