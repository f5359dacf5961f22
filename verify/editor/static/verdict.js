// The verdict. It is withdrawn the moment that a change is asked for, and an answer is shown only if no change has
// been asked for since its question.

import { all, byId, tell } from "./dom.js";
import { ask, draft, refresh, request } from "./draft.js";
import { showFindings } from "./findings.js";
import { drawScene } from "./stage.js";
import { clearRow, showTable } from "./table.js";

const ANSWERS = { true: "yes", false: "no", null: "unknown" };
const ADVICE_AFTER = 200;  // milliseconds without a change, since a fix takes longer to find than a verdict
const STOP_AFTER = 500;

let latest = null;  // the last question: its revision, and its answer once that has come
let shown = null;

const isCurrent = (question) => question === latest && !draft.pending && question.revision === draft.state.revision;

function headline(status, text) {
  byId("verdict").dataset.status = status;
  byId("verdict").textContent = text;
}

function withdraw() {
  shown = null;
  headline("checking", "checking…");
  byId("answer").inert = true;
  for (const output of all("#properties output")) output.value = "";
  clearRow();
}

function show(question) {
  if (!isCurrent(question) || !question.answer || shown === question.answer) return;
  const answer = question.answer;
  if (!shown) {
    if (!draft.state.drawing) drawScene(answer.scene);
    const words = draft.state.changedOnDisk ? `${answer.words} (your draft)` : answer.words;
    headline(answer.status, answer.statement ? `${words}: ${answer.statement}` : words);
    showTable(answer.table);
    for (const output of all("#properties output")) {
      output.value = ANSWERS[answer.properties?.[output.name]] ?? "";
      output.parentElement.hidden = Boolean(answer.properties) && !output.value;  // it has no meaning for this gadget
    }
    byId("answer").inert = false;
    byId("stop").hidden = true;
  }
  showFindings(answer, { isNew: !shown });
  shown = answer;
}

async function prove() {
  const question = latest = { revision: draft.state.revision, answer: null };
  withdraw();
  byId("stop").hidden = true;
  setTimeout(() => { if (question === latest && !question.answer) byId("stop").hidden = false; }, STOP_AFTER);
  try {
    question.answer = await ask("verdict", { with_scene: !draft.state.drawing });
    show(question);
    if (question.answer.status !== "fail") return;
    await new Promise((resolve) => setTimeout(resolve, ADVICE_AFTER));
    if (question !== latest || question.revision !== draft.state.revision) return;
    const { status, findings } = await ask("advice");
    if (status === "fail") question.answer = { ...question.answer, findings };
    show(question);
  } catch (error) {
    if (question !== latest) return;
    if (error.conflict) return refresh();
    question.answer ??= { status: "undecided", words: "no verdict" };
    show(question);
    tell(error.message, { refused: true });
  }
}

byId("stop").onclick = () => request("do/stop_proof", { revision: draft.state.revision }).catch(refresh);

draft.addEventListener("changing", withdraw);
draft.addEventListener("state", () => {
  if (draft.pending) return;
  if (latest?.revision === draft.state.revision) show(latest);
  else prove();
});
