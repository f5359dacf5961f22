/* The report's summary, its filter, and which page a link opens. The address holds all the state:
 * #?words=...&tag=... is the summary, #theorems a part of it, and #/PATH?row=101&solution=2 a gadget. */
"use strict";

const byId = (id) => document.getElementById(id);
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

const TITLE = document.title;
const FIRST_CARDS = 24;  // of a group; a button shows the others
const index = JSON.parse(byId("index").textContent);
const cards = index.groups.flatMap((group) => group.cards);
const loaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));  // the gadgets follow this script

let shared = null;  // the lines and the parts of scenes, which a gadget gives by number
const sharedLine = (number) => (shared ??= byId("shared").textContent.split("\n"))[number];
const sharedPart = (number) => JSON.parse(sharedLine(number));
const packed = (card) => JSON.parse(byId(`gadget:${card.anchor}`).textContent);

function sceneOf(card) {
  const { scene } = packed(card);
  if (!scene) return null;
  const cells = scene.cells.map((row) => row.flatMap((face) => (face < 0 ? Array(-face).fill(-1) : face)));
  return { ...scene, cells, grid: sharedPart(scene.grid), faces: scene.faces.map(sharedPart) };
}

// The gallery

const undrawn = new WeakMap();  // the card of each picture that has not come into sight
const thumbnails = [];
const sightings = new IntersectionObserver(async (entries) => {
  await loaded;
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !undrawn.has(target)) continue;
    const scene = sceneOf(undrawn.get(target));
    undrawn.delete(target);
    sightings.unobserve(target);
    if (!scene) continue;
    thumbnails.push(new BoardView(target, { thumbnail: true }));
    thumbnails.at(-1).draw(scene);
  }
});

function link(card) {
  const picture = make("div", { className: "picture" });
  undrawn.set(picture, card);
  sightings.observe(picture);
  const verdict = make("span", { className: card.status }, `${index.signs[card.status]} ${index.verdicts[card.status]}`);
  return make("a", { className: "card", href: `#${card.anchor}` }, picture, card.title, make("small", {}, verdict, make("br"), card.path.replace(/\.\w+$/, "")));
}

function shelf(group, kept) {
  const title = [group.variant && `Variant: ${group.variant}`, group.author || "No source given"].filter(Boolean).join(" · ");
  const list = make("div", { className: "cards" }, ...kept.slice(0, FIRST_CARDS).map(link));
  const more = make("button", { hidden: kept.length <= FIRST_CARDS }, `Show all ${kept.length}`);
  more.onclick = () => {
    list.append(...kept.slice(FIRST_CARDS).map(link));
    list.children[FIRST_CARDS].focus();
    more.remove();
  };
  return make("div", { className: "shelf" }, make("h4", {}, title), list, more);
}

// The filter

// Case, accents, apostrophes and punctuation do not matter, and a word matches any that it begins.
const wordsOf = (text) => text.replace(/['’‘′ʹʼ´`]/g, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
let applied = null;  // the filter that the summary shows, as it stands in the address
let kept = cards;

function filter(asked) {
  const text = asked.get("words") ?? "", tag = asked.get("tag") ?? "";
  const address = query({ ...(text && { words: text }), ...(tag && { tag }) });
  if (byId("search").value !== text) byId("search").value = text;
  byId("tag").value = tag;
  if (address === applied) return;
  applied = address;
  const wanted = wordsOf(text);
  const matches = (tags, ...texts) => {
    const words = wanted.length ? wordsOf([...tags, ...texts].join(" ")) : [];
    return (!tag || tags.includes(tag)) && wanted.every((start) => words.some((word) => word.startsWith(start)));
  };

  sightings.disconnect();
  for (const thumbnail of thumbnails.splice(0)) thumbnail.destroy();
  const parts = [];
  kept = [];
  for (const [heading, groups] of Map.groupBy(index.groups, (group) => group.heading)) {
    const shelves = groups.flatMap((group) => {
      const own = group.cards.filter((card) => matches(card.tags, card.title, card.path, card.words, heading, group.variant, group.author));
      kept = kept.concat(own);
      return own.length ? [shelf(group, own)] : [];
    });
    if (shelves.length) parts.push(make("h3", {}, heading), ...shelves);
  }
  byId("groups").replaceChildren(...parts);

  const anchors = new Set(kept.map((card) => card.anchor));
  for (const item of all("[data-anchor]")) item.hidden = !anchors.has(item.dataset.anchor);
  for (const item of all("[data-tag]")) item.hidden = !matches([item.dataset.tag], item.firstElementChild.textContent, "theorems");
  for (const part of all(".part")) part.hidden = !part.querySelector(":is([data-anchor], [data-tag], .card):not([hidden])");
  const meaning = byId("tag").selectedOptions[0]?.title;
  byId("matches").textContent = address && `${kept.length} of ${cards.length} gadgets match.${meaning ? ` A gadget is ${tag} if ${meaning}.` : ""}`;
}

// The address

function query(parameters) {
  const text = String(new URLSearchParams(parameters));
  return text && `?${text}`;
}

// A link that has been through a mail or a chat may be escaped differently.
function unescaped(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

let board = null;  // of the gadget that is open
let left = null;  // where the summary was scrolled to, and what had the focus, when a gadget was opened

function display(id, title) {
  if (id !== "summary" && !byId("summary").hidden) left = { top: scrollY, focus: document.activeElement };
  for (const section of all("main > section")) section.hidden = section.id !== id;
  document.querySelector("nav").hidden = id === "summary";
  document.title = title ? `${title} · ${TITLE}` : TITLE;
  byId("home").href = `#${applied ?? ""}`;
  board?.destroy();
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

function openGadget(card, asked) {
  const section = byId("gadget"), neighbours = kept.includes(card) ? kept : cards;
  display("gadget", card.title);
  section.innerHTML = packed(card).lines.map(sharedLine).join("\n");  // escaped when the report was written
  for (const [id, step] of Object.entries({ previous: -1, next: 1 })) {
    const other = neighbours[neighbours.indexOf(card) + step];
    Object.assign(byId(id), { hidden: !other, href: `#${other?.anchor}`, title: other?.title });
  }
  board = animate(section, sceneOf(card), asked, (choice) => history.replaceState(null, "", `#${card.anchor}${query(choice)}`));
  arrive(section.querySelector("h1"));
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
  const card = cards.find((each) => each.anchor === path) ?? cards.find((each) => unescaped(each.anchor) === unescaped(path));
  if (!card) return openMissing(path);
  if (document.readyState === "loading") byId("summary").hidden = true;
  await loaded;
  if (location.hash === hash) openGadget(card, asked);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", route);
document.querySelector(".filters").oninput = () => {
  filter(new URLSearchParams({ words: byId("search").value, tag: byId("tag").value }));
  history.replaceState(null, "", `#${applied}`);
};
route();
