"use strict";
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// Marks one of several elements, for screen readers and for the style sheet alike.
function choose(elements, chosen) {
  for (const element of elements) {
    if (element === chosen) element.setAttribute("aria-current", "true");
    else element.removeAttribute("aria-current");
  }
}

function animate(section) {
  const board = section.querySelector(".board");
  if (!board) return;
  board.style.setProperty("--width", board.querySelector("svg").getAttribute("width"));
  const rows = all("tr[data-row]", section), switches = all("[data-input]", section), steps = all("[data-step]", section);
  const mines = all("[data-bit]", section), marks = all("[data-findings]", section);
  const ports = all("th i", section).map((name) => name.textContent);
  let source = null, at = 0;  // the row or finding on show, and which of its solutions

  const solutions = () => (source?.dataset.solutions ?? "").split(" ").filter(Boolean);
  const isOn = (input) => input.getAttribute("aria-checked") === "true";

  function setInput(input, on) {
    input.setAttribute("aria-checked", on);
    input.querySelector("b").textContent = Number(on);
  }

  function caption() {
    if (!source) {
      if (!switches.length) return "";
      const whole = section.querySelector("table").dataset.whole === "true";
      return whole ? "These inputs have no solution." : "These inputs are in none of the rows listed.";
    }
    const count = solutions().length;
    if (source.dataset.finding) return count ? `Counterexample ${at + 1} of ${count}` : "The cells concerned are outlined.";
    const total = source.lastElementChild.textContent;
    const values = ports.map((name, column) => `${name} = ${source.dataset.row[column]}`).join(", ");
    return `${values && values + " · "}solution ${at + 1} of ${total}${total === String(count) ? "" : ` (${count} are drawn)`}`;
  }

  function show(next, index = 0) {
    [source, at] = [next, index];
    const digits = solutions()[at] ?? "";
    for (const mine of mines) {
      const bit = Number(mine.dataset.bit), digit = parseInt(digits[digits.length - 1 - (bit >> 2)] ?? "0", 16);
      mine.classList.toggle("on", Boolean((digit >> (bit & 3)) & 1));
    }
    for (const mark of marks) mark.classList.toggle("on", mark.dataset.findings.split(" ").includes(source?.dataset.finding));
    choose(rows, source);
    if (rows.includes(source)) for (const input of switches) setInput(input, source.dataset.row[input.dataset.input] === "1");
    for (const step of steps) step.disabled = solutions().length < 2;
    section.querySelector(".status").textContent = caption();
  }

  rows.forEach((row, index) => {
    row.onclick = () => show(row);
    row.onkeydown = (event) => {
      const target = rows[index + { ArrowDown: 1, ArrowUp: -1, Enter: 0, " ": 0 }[event.key]];
      if (!target) return;
      event.preventDefault();
      target.focus();
      show(target);
    };
  });
  for (const input of switches) {
    setInput(input, false);
    input.onclick = () => {
      setInput(input, !isOn(input));
      show(rows.find((row) => switches.every((each) => (row.dataset.row[each.dataset.input] === "1") === isOn(each))));
    };
  }
  for (const step of steps) {
    step.onclick = () => show(source, (at + Number(step.dataset.step) + solutions().length) % solutions().length);
  }
  for (const button of all("[data-finding]", section)) {
    button.onclick = () => {
      show(button);
      board.scrollIntoView({ block: "nearest" });
    };
  }
  for (const mark of marks) {  // messages name cells by row and column
    mark.appendChild(document.createElementNS(mark.namespaceURI, "title")).textContent = mark.dataset.cell;
  }
  const zoom = section.querySelector(".zoom");
  zoom.onclick = () => zoom.setAttribute("aria-pressed", board.classList.toggle("zoomed"));

  // A label is lit while it is pointed at or has the focus, or, for touch screens, until it is pressed again.
  const labels = all("button.label", section);
  let pinned;
  function light(name = pinned) {
    board.classList.toggle("lighting", name !== undefined);
    for (const cell of all("[data-label]", board)) cell.classList.toggle("lit", cell.dataset.label === name);
  }
  section.onpointerover = (event) => {
    if (event.pointerType !== "touch") light(event.target.closest("[data-label]")?.dataset.label);
  };
  section.onpointerleave = () => light();
  for (const label of labels) {
    label.onfocus = () => light(label.dataset.label);
    label.onblur = () => light();
    label.onclick = () => {
      pinned = pinned === label.dataset.label ? undefined : label.dataset.label;
      for (const other of labels) other.setAttribute("aria-pressed", other.dataset.label === pinned);
      light();
    };
  }

  show(section.querySelector("[data-first]") ?? rows[0]);
}

const sections = all("section"), links = all("nav a"), animated = new Set();

function open(event) {
  const wanted = sections.find((section) => "#" + section.id === location.hash) ?? sections[0];
  for (const section of sections) section.hidden = section !== wanted;
  choose(links, links[sections.indexOf(wanted)]);
  if (!animated.has(wanted)) animate(wanted);
  animated.add(wanted);
  if (event) {
    wanted.querySelector("h2").focus({ preventScroll: true });
    if (matchMedia("(max-width: 50rem)").matches) wanted.scrollIntoView();
    else scrollTo(0, 0);
  }
}

function filter() {
  const words = document.getElementById("search").value.toLowerCase().split(/\s+/);
  const tag = document.getElementById("tag").value, items = all("nav li");
  for (const item of items) {
    const text = item.dataset.words.toLowerCase();
    item.hidden = !words.every((word) => text.includes(word)) || (tag !== "" && !item.dataset.tags.split(",").includes(tag));
  }
  const count = items.filter((item) => !item.hidden).length;
  document.getElementById("matches").textContent = count === items.length ? "" : `${count} of ${items.length} match`;
}

addEventListener("hashchange", open);
document.querySelector(".filters").oninput = filter;
open();
