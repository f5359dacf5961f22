// Starts the page. Each module listens to the draft, and looks after its own part.

import "./stage.js";
import "./brushes.js";
import "./paste.js";
import "./recovery.js";
import "./tools.js";
import "./verdict.js";
import { refresh, request, watch } from "./draft.js";
import { offerStarts } from "./files.js";
import { offerKeys } from "./keys.js";

const choices = await request("choices");
offerKeys(choices);
offerStarts(choices);
await refresh();
watch();
addEventListener("focus", refresh);  // another tab may have saved the draft, or begun a search
