// What is wrong: each finding with the cells that it marks, its counterexample and its fixes.

import { byId, element, prose } from "./dom.js";
import { draft, send } from "./draft.js";
import { board } from "./stage.js";
import { chosen, clearRow } from "./table.js";

const button = (text, onclick) => element("button", { onclick }, text);
const hasPicture = (finding) => finding.cells.length > 0 || finding.mines !== null;

let picked = false;  // the user has chosen a finding of this verdict, which its later advice must not replace

function mark(finding, mines = finding.mines) {
  clearRow();
  board.show({ marks: finding.cells, mines: mines ?? [], safe: finding.safe ?? [] });
}

function pick(finding, mines) {
  picked = true;
  mark(finding, mines);
}

// The button that was pressed is about to go, so the focus moves to the board.
function apply(action, fields) {
  board.focus();
  send(action, fields);
}

function item(finding) {
  const buttons = [];
  for (const { cell, clue } of draft.state.drawing ? finding.fixes : []) {
    const fix = button(`Change [${cell.join(", ")}] to ${clue}`, () => apply("paint", { cells: [cell], token: String(clue) }));
    buttons.push(Object.assign(fix, { className: "main fix" }));
  }
  if (hasPicture(finding)) buttons.push(button("Show", () => pick(finding)));
  if (finding.other_mines) buttons.push(button("Show the other solution", () => pick(finding, finding.other_mines)));
  const lead = finding.check === "input" && finding.line ? `line ${finding.line}` : finding.check;
  return element("li", {}, element("p", {}, element("b", {}, `${lead}: `), ...prose(finding.message)), element("div", { className: "row" }, ...buttons));
}

export function showFindings({ findings = [], formula }, { isNew }) {
  if (isNew) picked = false;
  byId("findings").replaceChildren(...findings.map(item));
  if (formula && draft.state.keys) {
    const adopt = button("Claim this", () => apply("set_claim", { claim: formula }));
    byId("findings").append(element("li", {}, element("p", {}, `The board computes: ${formula}`), adopt));
  }
  const first = findings.find((finding) => hasPicture(finding) && !finding.known);
  if (first && !chosen && !picked) mark(first);
}
