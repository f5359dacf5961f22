// Many cells at once: a grid from the clipboard, or a row that is typed.

import { byId } from "./dom.js";
import { draft, send } from "./draft.js";
import { board } from "./stage.js";

const field = byId("cells");

let below = null;  // where the field's next row goes, which may lie just below the board
byId("board").addEventListener("cellcursor", () => { below = null; });
const nextRow = () => below ?? board.cursor;

addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  const isForField = event.target === field ? !/[\t\n]/.test(text) : event.target.matches?.("textarea, input:not([type]), [type=number]");
  if (isForField || !text.trim() || !draft.state.drawing || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  send("paste", { cell: event.target === field ? nextRow() : board.cursor, text });
});

// Enter empties the field at once, so typing never waits. A row that is refused comes back, with any that followed it.
const BREAK = "⏎";  // between those rows
let unwritten = [];

function writeNextAt(cell) {
  board.moveCursor(cell);
  below = cell;
}

async function write(text) {
  const row = { cell: nextRow(), text, refusal: null };
  unwritten.push(row);
  below = [row.cell[0] + 1, row.cell[1]];
  const error = await send("paste", () => {
    if (row.refusal) throw row.refusal;
    return { cell: row.cell, text };
  });
  if (row.refusal) return;
  if (error) return giveBack(error);
  unwritten.shift();
  if (below) writeNextAt(below);
}

function giveBack(refusal) {
  for (const row of unwritten) row.refusal = refusal;
  field.value = [...unwritten.map((row) => row.text), field.value].filter(Boolean).join(BREAK);
  writeNextAt(unwritten[0].cell);
  unwritten = [];
}

field.onkeydown = (event) => {
  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    event.preventDefault();
    const [row, column] = nextRow();
    board.moveCursor([row + BoardView.ARROWS[event.key][0], column]);
  } else if (event.key === "Enter") {
    for (const text of field.value.split(BREAK)) if (text.trim()) write(text);
    field.value = "";
  }
};
