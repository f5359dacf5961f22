// Saving, downloading, and starting afresh.

import { all, byId, element, option, tell } from "./dom.js";
import { ask, draft, send } from "./draft.js";
import { chosen } from "./table.js";

const SUFFIXES = { svg: ".svg", tikz: ".tex" };

function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const downloadDraft = () => download(draft.state.name, draft.state.text);

async function save(overwrite) {
  if (!draft.state.canSave) return downloadDraft();
  const error = await send("save", { overwrite });
  if (error?.conflict === "disk") byId("conflict").showModal();
}

byId("download").onclick = downloadDraft;
byId("save").onclick = () => save(false);
byId("overwrite").onclick = () => save(true);
byId("reread").onclick = byId("follow").onclick = () => send("reread");
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  save(false);
});

for (const button of all("[data-export]")) {
  button.onclick = async () => {
    const to = button.dataset.export;
    try {
      const { content } = await ask("picture", { to, row: chosen?.values ?? null, number: chosen?.number ?? 1 });
      download(draft.state.name.replace(/\.\w+$/, SUFFIXES[to]), content);
    } catch (error) {
      tell(error.message, { refused: true });
    }
  };
}

export function offerStarts({ grids, catalog }) {
  byId("start-grid").append(...grids.map((grid) => option(grid)));
  for (const [path, isComposed] of Object.entries(catalog)) {
    byId("catalog").append(option(path, path.replace(/^catalog:|\.yaml$/g, "") + (isComposed ? " (as one flat board)" : "")));
  }
}

byId("start").onclick = () => byId("starts").showModal();
byId("start_from_catalog").onclick = () => send("start_from_catalog", { path: byId("catalog").value });
for (const action of ["start_empty", "start_frame"]) {
  byId(action).onclick = () =>
    send(action, { grid: byId("start-grid").value, rows: Number(byId("rows").value), columns: Number(byId("columns").value) });
}
for (const button of all("dialog button")) button.addEventListener("click", () => button.closest("dialog").close());

draft.addEventListener("state", () => {
  const { name, canSave, onDisk, changedOnDisk, unsaved } = draft.state;
  document.title = `${unsaved ? "• " : ""}${name} – gadget editor`;
  byId("name").textContent = name;
  byId("changed").hidden = !changedOnDisk;
  if (changedOnDisk) byId("saved").textContent = "changed on disk";
  else if (canSave) byId("saved").textContent = onDisk ? "saved" : "not saved";
  else byId("saved").textContent = "has no file to save to";
  byId("save").textContent = canSave ? "Save" : "Download";
});
