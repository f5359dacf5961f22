// The offer to restore a draft that an earlier editor did not save.

import { byId } from "./dom.js";
import { draft, send } from "./draft.js";

for (const action of ["restore", "discard"]) byId(action).onclick = () => send(action);

draft.addEventListener("state", () => {
  const { offer, notKept } = draft.state;
  byId("offer").hidden = !offer;
  byId("offer-outdated").hidden = !offer?.fileHasChanged;
  byId("not-kept").hidden = !notKept;
  byId("not-kept").textContent = `A crash would lose this draft, because no copy of it can be kept: ${notKept}`;
});
