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

// The field is not emptied until the row is written, so a row that is refused can be mended.
let isWriting = false;

field.onkeydown = async (event) => {
  const text = field.value, [row, column] = nextRow();
  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    event.preventDefault();
    return board.moveCursor([row + BoardView.ARROWS[event.key][0], column]);
  }
  if (event.key !== "Enter" || !text.trim() || isWriting) return;
  isWriting = true;
  const error = await send("paste", { cell: [row, column], text });
  isWriting = false;
  if (error) return;
  if (field.value.startsWith(text)) field.value = field.value.slice(text.length);  // the next row may have been begun
  board.moveCursor([row + 1, column]);
  below = [row + 1, column];
};
