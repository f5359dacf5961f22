// Painting cells, by pointer or by key.

import { byId, element } from "./dom.js";
import { draft, newGesture, send } from "./draft.js";
import { board } from "./stage.js";

const name = () => byId("label").value.trim();
const primed = () => (name().endsWith("'") ? name().slice(0, -1) : `${name()}'`);

// A brush writes a token of the board's notation, or places a port. A null token is a clue that the server counts.
const BRUSHES = [
  { id: "select", title: "Select", keys: "v", help: "Move the cursor, and paint nothing" },
  { id: "mine", title: "Mine", keys: "m*", token: () => "*" },
  { id: "covered", title: "Covered", keys: "c?", token: () => "?" },
  { id: "clue", title: "Clue", keys: "k", token: () => null, help: "A clue that counts the mines around it, and follows them" },
  { id: "number", title: "Number", keys: "n", token: () => byId("number").value, help: "A clue with the number below" },
  { id: "outside", title: "Outside", keys: ".", token: () => "." },
  { id: "hidden", title: "Hidden", keys: "h", token: () => "-", help: "Safe, and shows no number" },
  { id: "label", title: "Label", keys: "l", token: name, help: "A covered cell with the name below" },
  { id: "opposite", title: "Opposite", keys: "'", token: primed, help: "The same name with a prime" },
  { id: "in", title: "Input", keys: "i", direction: "in", help: "A port with the name below" },
  { id: "out", title: "Output", keys: "o", direction: "out", help: "A port with the name below" },
  { id: "blank", title: "To design", keys: "d_", token: () => "_", help: "The search chooses what this cell is" },
  { id: "blank-clue", title: "Clue to design", keys: "e", token: () => "_n", help: "The search chooses this clue's number" },
];

for (const brush of BRUSHES) {
  brush.radio = element("input", { type: "radio", name: "brush", value: brush.id, checked: brush.id === "mine" });
  const key = element("kbd", { ariaHidden: "true" }, brush.keys[0]);
  byId("brushes").append(element("label", { className: "brush", title: brush.help ?? "" }, brush.radio, brush.title, key));
}

const chosen = () => BRUSHES.find((brush) => brush.radio.checked);
const withId = (id) => BRUSHES.find((brush) => brush.id === id);
let gesture;
let unsent = null;  // the cells of this stroke that still wait for their turn, and go as one change

function begin(cell, brush = chosen()) {
  gesture = newGesture();
  unsent = null;
  if (brush.direction && draft.state.drawing) {
    send("place_port", { cell, name: name(), direction: brush.direction });
  } else extend(cell, brush);
}

function extend(cell, brush = chosen()) {
  if (!brush.token || !draft.state.drawing) return;
  if (unsent) return unsent.push(cell);
  const fields = { cells: unsent = [cell], token: brush.token(), gesture };
  send("paint", () => {
    if (unsent === fields.cells) unsent = null;
    return fields;
  });
}

byId("board").addEventListener("celldown", (event) => begin(event.detail.cell));
byId("board").addEventListener("celldrag", (event) => extend(event.detail.cell));

// A brush's key chooses it, and paints at the cursor. A digit is a clue with that number.
byId("board").addEventListener("keydown", (event) => {
  const withAltGraph = event.ctrlKey && event.altKey;
  if (event.defaultPrevented || event.metaKey || ((event.ctrlKey || event.altKey) && !withAltGraph)) return;
  let brush = BRUSHES.find(({ keys }) => [...keys].includes(event.key.toLowerCase()));
  if (["Delete", "Backspace"].includes(event.key)) brush = withId("outside");
  if (/^\d$/.test(event.key)) {
    byId("number").value = event.key;
    brush = withId("number");
  }
  if (!brush || brush.radio.disabled) return;
  event.preventDefault();
  brush.radio.checked = true;
  begin(board.cursor, brush);
});

draft.addEventListener("state", () => {
  const { radio } = withId("hidden");
  radio.parentElement.hidden = radio.disabled = !draft.state.drawing?.hasHiddenCells;
  if (radio.disabled && radio.checked) withId("select").radio.checked = true;
});
