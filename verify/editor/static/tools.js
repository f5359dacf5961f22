// The buttons that change the whole board: its shape, the searches, undo and redo.

import { all, byId, tell } from "./dom.js";
import { draft, send } from "./draft.js";
import { board } from "./stage.js";

for (const button of all("[data-axis]")) {
  const { axis, beyond } = button.dataset;
  button.onclick = () => {
    const at = board.cursor[axis === "row" ? 0 : 1] + Number(beyond ?? 0);
    send(beyond ? "add_line" : "remove_line", { axis, at });
  };
}
for (const action of ["turn", "mirror", "undo", "redo"]) byId(action).onclick = () => send(action);
for (const name of ["fill", "find_clues", "flatten"]) byId(name).onclick = () => send("search", { name });
byId("cancel").onclick = () => send("stop_search");

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase(), isTyping = event.target.matches("textarea, input[type=number], input:not([type])");
  if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  send(key === "y" || event.shiftKey ? "redo" : "undo");
});

draft.addEventListener("state", () => {
  const { canUndo, canRedo, searching } = draft.state;
  byId("undo").ariaDisabled = !canUndo;  // a button that is really disabled would lose the focus
  byId("redo").ariaDisabled = !canRedo;
  if (!searching && document.activeElement === byId("cancel")) byId("fill").focus();
  byId("cancel").hidden = !searching;
  if (searching && draft.connected && !byId("note").textContent) tell("Searching…");
});
