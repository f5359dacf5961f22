// The board on the page. A drawing's scene comes with the state; that of any other file comes with its verdict.

import { all, byId, prose } from "./dom.js";
import { draft } from "./draft.js";

export const board = new BoardView(byId("board"), { paintable: true });

export function drawScene(scene) {
  byId("board").classList.toggle("empty", !scene);
  if (scene) board.draw(scene);
}

// The board draws its cursor only while it has the focus, and the field Cells and the buttons for rows need it to be seen.
const tintCursor = () => board.show({ region: [board.cursor] });
byId("board").addEventListener("cellcursor", tintCursor);

let drawn;
draft.addEventListener("state", () => {
  const { drawing, keys, locked, canFlatten, revision } = draft.state;
  for (const fieldset of all(".needs-drawing")) fieldset.disabled = !drawing;
  for (const fieldset of all(".needs-keys")) fieldset.disabled = !keys;
  byId("locked").hidden = Boolean(drawing);
  byId("why-locked").replaceChildren(...prose(locked ?? ""));
  byId("flatten").hidden = !canFlatten;
  if (revision === drawn) return;
  drawn = revision;
  drawScene(drawing?.scene);
  if (drawing || board.shown.region.length) tintCursor();
  if (!drawing) byId("source").open = true;
});
