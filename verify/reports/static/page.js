/* Which page of the report a link opens. The address holds all the state: #?words=...&tag=... is the summary, #theorems
 * a part of it, and #/PATH?row=101&solution=2 a gadget or a kit. A found tile opens within the page of its kit. */
"use strict";

const TITLE = document.title;

// A link that has been through a mail or a chat may be escaped differently.
function unescaped(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

let board = null;  // the one that the address names
const boards = [];  // all that are open
let left = null;  // where the summary was scrolled to, and what had the focus, when a gadget was opened

function display(id, title) {
  if (id !== "summary" && !byId("summary").hidden) left = { top: scrollY, focus: document.activeElement };
  for (const section of all("main > section")) section.hidden = section.id !== id;
  document.querySelector("nav").hidden = id === "summary";
  document.title = title ? `${title} · ${TITLE}` : TITLE;
  byId("home").href = `#${applied ?? ""}`;
  for (const each of boards.splice(0)) each?.destroy();
  board = null;
  byId("gadget").replaceChildren();
}

function arrive(heading) {
  heading.focus({ preventScroll: true });
  if (heading.tagName === "H1") scrollTo(0, 0);
  else heading.scrollIntoView();
}

function openSummary(part, asked) {
  const returning = byId("summary").hidden, before = applied;
  display("summary");
  filter(asked);
  if (part) arrive(byId(part).querySelector("h2"));
  else if (returning && left && applied === before) {
    left.focus.focus({ preventScroll: true });
    scrollTo(0, left.top);
  } else if (before !== null || returning) arrive(byId("summary").querySelector("h1"));
}

// Fills an element with the section of a gadget or a kit, which was escaped when the report was written.
function fill(element, card) {
  element.innerHTML = packed(card).lines.map(sharedLine).join("\n");
}

function explore(element, card, asked) {
  board = animate(element, sceneOf(card), asked, (choice) => history.replaceState(null, "", `#${card.anchor}${query(choice)}`));
  boards.push(board);
}

function fillKit(section, kit, card, asked) {
  const diagrams = packed(kit).diagrams.map(unpacked);
  all(".diagram", section).forEach((host, at) => boards.push(thumbnail(host, diagrams[at])));
  for (const tile of all(".tile", section)) {
    const own = cardAt(tile.getAttribute("href").slice(1));
    boards.push(thumbnail(tile.querySelector(".picture"), sceneOf(own)));
    tile.ariaCurrent = own === card ? "true" : null;
  }
  explore(section.querySelector(".example"), kit, card === kit ? asked : new URLSearchParams());
  if (card === kit) return;
  fill(section.querySelector(".chosen"), card);
  explore(section.querySelector(".chosen"), card, asked);
}

function openCard(card, asked) {
  const section = byId("gadget"), owner = card.home ? cardAt(card.home) : card;  // whose page it is
  display("gadget", fullTitle(card));
  fill(section, owner);
  const place = kept.includes(card) ? card : owner;
  const neighbours = [kept, cards.filter((each) => !each.home), kits].find((list) => list.includes(place));
  for (const [id, step] of Object.entries({ previous: -1, next: 1 })) {
    const other = neighbours[neighbours.indexOf(place) + step];
    Object.assign(byId(id), { hidden: !other, href: `#${other?.anchor}`, title: other?.title });
  }
  if (owner.isKit) fillKit(section, owner, card, asked);
  else explore(section, card, asked);
  if (card.home) arrive(section.querySelector(".chosen h3"));
  else arrive((asked.size && section.querySelector(".example h2")) || section.querySelector("h1"));
}

function openMissing(path) {
  display("missing", "No such page");
  byId("previous").hidden = byId("next").hidden = true;
  byId("missing").querySelector("code").textContent = unescaped(path);
  arrive(byId("missing").querySelector("h1"));
}

async function route() {
  const hash = location.hash, [, path, parameters] = hash.match(/^#?([^?]*)(.*)$/s), asked = new URLSearchParams(parameters);
  if (path === "" || byId(path)?.parentElement === byId("summary") && byId(path).querySelector("h2")) return openSummary(path, asked);
  const card = cardAt(path) ?? [...byAnchor.values()].find((each) => unescaped(each.anchor) === unescaped(path));
  if (!card) return openMissing(path);
  if (document.readyState === "loading") byId("summary").hidden = true;
  await loaded;
  if (location.hash === hash) openCard(card, asked);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", route);
document.querySelector(".filters").oninput = () => {
  filter(new URLSearchParams({ words: byId("search").value, tag: byId("tag").value }));
  history.replaceState(null, "", `#${applied}`);
};
route();
