// The forms for the file's other keys: claim, ports, required properties, grid and variant; and for its whole text.

import { all, byId, element, option, ticked } from "./dom.js";
import { draft, newGesture, send } from "./draft.js";

// All that is typed into a field, until it is left, is undone together.
for (const [id, action] of [["claim", "set_claim"], ["text", "set_text"]]) {
  let gesture = newGesture(), waiting = false;
  byId(id).onblur = () => { gesture = newGesture(); };
  byId(id).oninput = () => {
    if (waiting) return;
    waiting = true;
    send(action, () => {
      waiting = false;
      typed[id] = draft.state.revision + 1;
      return { [id]: byId(id).value, gesture };
    });
  };
}
const typed = {};  // for each field, the revision that typing in it last led to

// A half-typed file changes what the sections above the text box hold. They keep their heights, so that it stays put.
function holdSections(held) {
  for (const section of all("header, #canvas, #proof")) {
    section.style.height = held ? `${section.getBoundingClientRect().height}px` : "";
    section.classList.toggle("held", held);
  }
}

// Not as it loses the focus, or what is being clicked would move from under the pointer.
function releaseSections() {
  if (document.activeElement !== byId("text")) holdSections(false);
}
byId("text").addEventListener("focus", () => holdSections(true));
draft.addEventListener("state", releaseSections);
addEventListener("resize", releaseSections);

export function offerKeys({ grids, variants, properties, alwaysRequired }) {
  const box = (value) => element("input", { type: "checkbox", value, disabled: alwaysRequired.includes(value) });
  byId("grid").append(...grids.map((grid) => option(grid)));
  for (const [name, meaning] of Object.entries(variants)) {
    byId("variants").append(element("label", {}, box(name), ` ${name} `, element("small", {}, meaning)));
  }
  for (const [name, meaning] of Object.entries(properties)) {
    const holds = element("output", { name, ariaLive: "off" });
    byId("properties").append(element("label", {}, box(name), ` ${name} `, holds, element("small", {}, meaning)));
  }
}

byId("properties").onchange = () => send("set_required", { names: ticked("properties") });
byId("game").onchange = () =>
  send("set_game", { grid: byId("grid").value, names: ticked("variants") });

// Rows are kept and refilled, so that the focus stays where it is.
function portRow(at) {
  const name = element("input", { size: 3, ariaLabel: `Name of port ${at + 1}`, spellcheck: false });
  const direction = element("select", { ariaLabel: `Direction of port ${at + 1}` }, option("in", "input"), option("out", "output"));
  const onchange = () => {
    const wanted = { name: name.value, direction: direction.value };
    send("change_port", () => ({ port: draft.state.drawing?.ports[at]?.[0], ...wanted }));
  };
  return element("div", { className: "row", onchange }, name, direction);
}

function showPorts(ports) {
  // A pasted port is an input until it is changed, and a gate is proved all the same, so the slip is easy to miss.
  byId("no-output").hidden = ports.length < 2 || ports.some(([, direction]) => direction === "out");
  const rows = byId("ports").children;
  while (rows.length > ports.length) rows[rows.length - 1].remove();
  while (rows.length < ports.length) byId("ports").append(portRow(rows.length));
  ports.forEach(([name, direction], at) => {
    const [field, select] = rows[at].children;
    if (field !== document.activeElement || field.defaultValue !== name) field.value = field.defaultValue = name;
    select.value = direction;
  });
}

draft.addEventListener("state", () => {
  if (draft.pending) return;  // the forms are ahead of this state
  const { keys, drawing, text, revision } = draft.state;
  for (const [id, value] of [["claim", keys?.claim ?? ""], ["text", text]]) {
    const isBeingTyped = byId(id) === document.activeElement && revision <= typed[id];
    if (!isBeingTyped && byId(id).value !== value) byId(id).value = value;
  }
  byId("claim").rows = Math.min(6, byId("claim").value.split("\n").length);
  for (const box of all("#properties input")) box.checked = box.disabled || keys?.require.includes(box.value);
  for (const box of all("#variants input")) box.checked = drawing?.variants.includes(box.value);
  const own = drawing?.variants.filter((name) => name.endsWith(".rule")) ?? [];
  byId("own-rules").textContent = own.length ? `Also ${own.join(", ")}: change that in the text.` : "";
  byId("grid").value = drawing?.grid ?? "";
  showPorts(drawing?.ports ?? []);
});
