/* The section of one gadget in the report: its rows, switches, findings and labels, all shown on one board. */
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// The covered cells whose bits are set in a hexadecimal number.
const cellsOf = (board, digits) =>
  board.covered.filter((_, bit) => (parseInt(digits[digits.length - 1 - (bit >> 2)] ?? "0", 16) >> (bit & 3)) & 1);

// `asked` holds the parameters of the link, and `remember` is given those of each later choice. Returns the board.
function animate(section, scene, asked, remember) {
  const host = section.querySelector(".board"), notice = section.querySelector(".notice");
  const board = host && new BoardView(host);
  board?.draw(scene);
  if (!section.querySelector(".status")) {
    notice.hidden = asked.size === 0;
    return board;
  }

  const KINDS = ["row", "derived", "revealed", "finding"];  // of source: what has solutions or cells to show
  const sources = all("[data-solutions]", section), rows = all("[data-row]", section);
  const switches = all("[data-input]", section), steps = all("[data-step]", section);
  const ports = all(".truth th i", section).map((name) => name.textContent);
  let source = null, at = 0;  // what is on show, and which of its solutions
  let inputs = "";  // a digit for each switch, or nothing while no values are on show

  const solutionsOf = (each) => (each?.dataset.solutions ?? "").split(" ").filter(Boolean).map((word) => word.split(":"));
  const inputsOf = (values) => switches.map((input) => values[input.dataset.input]).join("");
  const rowFor = (wanted) => rows.find((row) => inputsOf(row.dataset.row) === wanted);

  function caption(values) {
    if (!source) {
      if (!inputs) return "";
      const whole = section.querySelector(".truth table").dataset.whole === "true";
      return whole ? "These inputs have no solution." : "These inputs are in none of the rows listed.";
    }
    const count = solutionsOf(source).length;
    if (!count) return "The cells concerned are outlined.";
    const named = values ? ports.map((name, column) => `${name} = ${values[column]}`).join(", ") : "";
    const prefix = named && `${named} · `;
    if (source.dataset.finding) return `${prefix}Counterexample ${at + 1} of ${count}`;
    if (source.dataset.derived) return `${prefix}a solution of the derived row`;
    if (source.dataset.revealed) {
      const [, cell, number, secret] = all("td", source).map((each) => each.textContent);
      return `${prefix}${cell} shows ${number}, so ${secret}`;
    }
    const total = source.lastElementChild.textContent;
    return `${prefix}solution ${at + 1} of ${total}${total === String(count) ? "" : ` (${count} are drawn)`}`;
  }

  function show(next, index = 0) {
    [source, at] = [next, index];
    const [values = "", digits = "", texts = ""] = solutionsOf(source)[at] ?? [];
    // A label matters more than a symbol, which its disc tells too. A number that reveals something covers its label.
    const written = texts.split(",").flatMap((text, place) => (text ? [{ cell: board.covered[place], text: decodeURIComponent(text) }] : []))
      .filter(({ cell }) => section.querySelector(".revealed") || !board.faceAt(cell).label);
    const marks = JSON.parse(source?.dataset.marks ?? "[]");
    board.show({ mines: cellsOf(board, digits), written, safe: JSON.parse(source?.dataset.safe ?? "[]"), marks });
    board.reveal(marks);
    if (source) inputs = inputsOf(values);
    switches.forEach((input, place) => {
      input.setAttribute("aria-pressed", { 0: "false", 1: "true" }[inputs[place]] ?? "mixed");
      input.querySelector("b").textContent = inputs[place] ?? "?";
    });
    for (const each of sources) each.ariaCurrent = each === source ? "true" : null;
    for (const step of steps) step.disabled = solutionsOf(source).length < 2;
    section.querySelector(".status").textContent = caption(values);
  }

  function choose(next, index = 0) {
    show(next, index);
    notice.hidden = true;
    const kind = next && KINDS.find((each) => each in next.dataset);
    remember({ ...(next ? { [kind]: next.dataset[kind] } : { inputs }), ...(index ? { solution: index + 1 } : {}) });
  }

  // On a phone, and under a long table, the board may be off the screen.
  function chooseInSight(next) {
    choose(next);
    host.parentElement.scrollIntoView({ block: "nearest" });
  }

  // Shows what the link asks for, and says whether there is such a thing.
  function follow() {
    if (asked.has("inputs")) {
      const wanted = asked.get("inputs");
      if (!/^[01]+$/.test(wanted) || wanted.length !== switches.length) return false;
      inputs = wanted;
      show(rowFor(inputs));
      return true;
    }
    const wanted = sources.find((each) => KINDS.some((kind) => each.dataset[kind] === asked.get(kind)));
    const index = Number(asked.get("solution") ?? 1) - 1;
    if (!wanted || (index !== 0 && !solutionsOf(wanted)[index])) return false;
    show(wanted, index);
    return true;
  }

  // A table is one stop for Tab, and the arrows move within it.
  for (const body of all("tbody", section)) {
    const lines = all("[data-solutions]", body);
    lines.forEach((line, index) => {
      line.tabIndex = index === 0 ? 0 : -1;
      line.onfocus = () => lines.forEach((each) => { each.tabIndex = each === line ? 0 : -1; });
      line.onclick = () => chooseInSight(line);
      line.onkeydown = (event) => {
        const target = lines[index + { ArrowDown: 1, ArrowUp: -1, Enter: 0, " ": 0 }[event.key]];
        if (!target) return;
        event.preventDefault();
        target.focus();
        choose(target);
      };
    });
  }
  for (const input of switches) {
    input.onclick = () => {
      inputs = switches.map((each, place) => ((inputs[place] === "1") === (each === input) ? "0" : "1")).join("");
      chooseInSight(rowFor(inputs));
    };
  }
  for (const step of steps) {
    step.onclick = () => {
      const count = solutionsOf(source).length;
      choose(source, (at + Number(step.dataset.step) + count) % count);
    };
  }
  for (const button of all("[data-finding]", section)) button.onclick = () => chooseInSight(button);
  lightLabels(section, host, board);

  if (!follow()) {
    notice.hidden = asked.size === 0;
    show(section.querySelector("[data-first]") ?? rows[0]);
  }
  return board;
}

// A label's wire is lit while it is pointed at or has the focus, or, for touch screens, until it is pressed again.
function lightLabels(section, host, board) {
  const buttons = all("button.label", section), wires = new Map(buttons.map(({ dataset }) => [dataset.label, dataset.wire]));
  let pinned = null;
  const light = (name) => board.show({ lit: cellsOf(board, wires.get(name) ?? wires.get(pinned) ?? "") });
  host.addEventListener("cellhover", ({ detail: { cell } }) => light(cell && board.faceAt(cell)?.label));
  for (const element of all("[data-label]", section)) {
    element.onpointerenter = element.onfocus = () => light(element.dataset.label);
    element.onpointerleave = element.onblur = () => light();
  }
  for (const button of buttons) {
    button.onclick = () => {
      pinned = pinned === button.dataset.label ? null : button.dataset.label;
      for (const other of buttons) other.setAttribute("aria-pressed", other.dataset.label === pinned);
      light();
      host.parentElement.scrollIntoView({ block: "nearest" });
    };
  }
}
