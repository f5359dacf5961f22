// The truth table, and the solutions of the row that is chosen.

import { all, byId, element, tell } from "./dom.js";
import { ask } from "./draft.js";
import { board } from "./stage.js";

export let chosen = null;  // the row's values and count of solutions, and the number of the solution that is shown

export function showTable(table) {
  const host = byId("table");
  if (!table) return host.replaceChildren();
  if (!table.rows.length) return host.replaceChildren("The board has no solution.");
  const head = element("tr", {}, ...[...table.ports, "solutions"].map((name) => element("th", { scope: "col" }, name)));
  const rows = table.rows.map((row) => {
    const values = table.ports.map((name, at) => `${name} = ${row.values[at]}`).join(", ");
    const button = element("button", { ariaLabel: `${values}: show its solutions, of which there are ${row.solutions}` }, row.solutions);
    const line = element("tr", {}, ...[...row.values, button].map((content) => element("td", {}, content)));
    line.onclick = () => {
      const wasChosen = line.ariaCurrent;
      clearRow();
      if (wasChosen) return;
      line.ariaCurrent = "true";
      showSolution({ ...row, number: 1 });
    };
    return line;
  });
  host.replaceChildren(element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)));
  if (table.more) host.append(`and ${table.more} more rows`);
}

export function clearRow() {
  chosen = null;
  for (const line of all("#table [aria-current]")) line.ariaCurrent = null;
  byId("stepper").hidden = true;
  const { mines, marks } = board.shown;
  if (mines.length || marks.length) board.show({ mines: [], safe: [], marks: [] });  // to repaint costs more than a proof
}

async function showSolution(wanted) {
  chosen = wanted;
  byId("stepper").hidden = false;
  byId("previous").hidden = byId("next").hidden = wanted.solutions === "1";
  byId("solution").textContent = "solving…";
  try {
    const { mines } = await ask("solution", { row: wanted.values, number: wanted.number });
    if (chosen !== wanted) return;
    board.show({ mines });
    byId("solution").textContent = `solution ${wanted.number} of ${wanted.solutions}`;
  } catch (error) {
    if (chosen !== wanted) return;
    clearRow();
    tell(error.message, { refused: true });
  }
}

byId("previous").onclick = () => showSolution({ ...chosen, number: chosen.number - 1 || Number(chosen.solutions) });
byId("next").onclick = () => showSolution({ ...chosen, number: chosen.number % Number(chosen.solutions) + 1 });
