// Small helpers for the page. Text is only ever set as text, never as markup.

export const byId = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const option = (value, text = value) => element("option", { value }, text);
export const ticked = (id) => all(`#${id} input:checked:enabled`).map((box) => box.value);

// A message, in which what stands between backticks is code. One that follows a letter is a prime, as in reports/prose.py.
const CODE = /(?<![\w`])`([^`\n]+)`(?![\w`])/;
export const prose = (text) => text.split(CODE).map((part, at) => (at % 2 ? element("code", {}, part) : part));

export function tell(text, { refused = false } = {}) {
  byId("note").replaceChildren(...prose(text));
  byId("note").classList.toggle("refused", refused);
}
