/* The report's gallery and its filter, and the boards that the page holds. */
"use strict";

const byId = (id) => document.getElementById(id);
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

const FIRST_CARDS = 24;  // of a group; a button shows the others
const index = JSON.parse(byId("index").textContent);
const cards = index.groups.flatMap((group) => group.cards);
const byAnchor = new Map([...cards, ...index.others].map((card) => [card.anchor, card]));
const cardAt = (anchor) => byAnchor.get(anchor);
const kits = [...byAnchor.values()].filter((card) => card.isKit);
const fullTitle = (card) => (card.home ? `${card.title} · ${cardAt(card.home).title}` : card.title);
const loaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));  // the gadgets follow this script

let shared = null;  // the lines and the parts of scenes, which a gadget gives by number
const sharedLine = (number) => (shared ??= byId("shared").textContent.split("\n"))[number];
const sharedPart = (number) => JSON.parse(sharedLine(number));
const packed = (card) => JSON.parse(byId(`gadget:${card.anchor}`).textContent);

const sceneOf = (card) => unpacked(packed(card).scene);

// The reverse of `Shared.scene` in views.py.
function unpacked(scene) {
  if (!scene) return null;
  const faces = (row) => [...row.matchAll(/(\D)(\d*)/g)].flatMap(([, letter, run]) => Array(Number(run || 1)).fill(letter.charCodeAt(0) - 66));
  const cells = scene.cells.map((row) => faces(typeof row === "number" ? scene.cells[row] : row));
  return { ...scene, cells, grid: sharedPart(scene.grid), faces: scene.faces.map(sharedPart) };
}

function thumbnail(host, scene) {
  if (!scene) return null;
  const view = new BoardView(host, { thumbnail: true });
  view.draw(scene);
  return view;
}

// The gallery

const undrawn = new WeakMap();  // the card of each picture that has not come into sight
const thumbnails = [];
const sightings = new IntersectionObserver(async (entries) => {
  await loaded;
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !undrawn.has(target)) continue;
    const card = undrawn.get(target);
    undrawn.delete(target);
    sightings.unobserve(target);
    thumbnails.push(thumbnail(target, sceneOf(cardAt(card.picture) ?? card)));
  }
});

function link(card) {
  const picture = make("div", { className: "picture" });
  undrawn.set(picture, card);
  sightings.observe(picture);
  const verdict = make("span", { className: card.status }, `${index.signs[card.status]} ${index.verdicts[card.status]}`);
  return make("a", { className: "card", href: `#${card.anchor}` }, picture, fullTitle(card), make("small", {}, verdict, make("br"), card.path.replace(/\.\w+$/, "")));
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
const GATES = new Set(["or", "nor", "and", "not"]);  // these are whole words, or "or" would find "orthogonal"
const DENIABLE = [index.verdicts.pass, ...all("#tag option[title]").map((option) => option.value)];

// A test of a card and the words of its shelf. "Not" before a property or "proved" asks for the cards that lack it.
function matcher(text, tag) {
  const denied = [], wanted = wordsOf(text);
  for (let at = wanted.length - 2; at >= 0; at--) {
    if (wanted[at] !== "not" && wanted[at] !== "non") continue;
    const name = DENIABLE.find((each) => wordsOf(each).every((word, step) => wanted[at + 1 + step] === word));
    if (!name) continue;
    denied.push(name);
    wanted.splice(at, 1 + wordsOf(name).length);
  }
  return (card, ...texts) => {
    const words = wanted.length ? wordsOf([...card.tags, card.title, card.path, card.words, ...texts].join(" ")) : [];
    const isFound = (start) => words.some((word) => (GATES.has(start) ? word === start : word.startsWith(start)));
    return (!tag || card.tags.includes(tag)) && denied.every((name) => card.lacks.includes(name)) && wanted.every(isFound);
  };
}

let applied = null;  // the filter that the summary shows, as it stands in the address
let kept = cards.filter((card) => !card.home);  // the cards that it leaves in the gallery

function filter(asked) {
  const text = asked.get("words") ?? "", tag = asked.get("tag") ?? "";
  const address = query({ ...(text && { words: text }), ...(tag && { tag }) });
  if (byId("search").value !== text) byId("search").value = text;
  byId("tag").value = tag;
  if (address === applied) return;
  applied = address;
  const matches = matcher(text, tag);
  const found = new Set([
    ...index.groups.flatMap((group) => group.cards.filter((card) => matches(card, group.heading, group.variant, group.author))),
    ...index.others.filter((card) => matches(card)),
  ]);
  const hasCard = (card) => found.has(card) && !found.has(cardAt(card.home));  // a kit stands for its tiles

  sightings.disconnect();
  for (const each of thumbnails.splice(0)) each?.destroy();
  const parts = [];
  kept = [];
  for (const [heading, groups] of Map.groupBy(index.groups, (group) => group.heading)) {
    const shelves = groups.flatMap((group) => {
      const own = group.cards.filter(hasCard);
      kept = kept.concat(own);
      return own.length ? [shelf(group, own)] : [];
    });
    if (shelves.length) parts.push(make("h3", {}, heading), ...shelves);
  }
  byId("groups").replaceChildren(...parts);

  for (const item of all("[data-anchor]")) item.hidden = !found.has(cardAt(item.dataset.anchor));
  for (const part of all(".part")) part.hidden = !part.querySelector(":is([data-anchor], .card):not([hidden])");
  const meaning = byId("tag").selectedOptions[0]?.title;
  const share = (some, noun) => (some.length ? [`${some.filter((card) => found.has(card)).length} of ${some.length} ${noun}`] : []);
  const shares = [...share(cards.filter((card) => !card.isKit), "gadgets"), ...share(kits, "theorems")];
  byId("matches").textContent = address && `${shares.join(" and ")} match.${meaning ? ` A gadget is ${tag} if ${meaning}.` : ""}`;
}

function query(parameters) {
  const text = String(new URLSearchParams(parameters));
  return text && `?${text}`;
}
