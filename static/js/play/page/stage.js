const FETCH_MS = 3000;

export const stage = document.getElementById("stage");

export const table = () => document.getElementById("table");

export const step = () => table()?.elements.step.value;

export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The elements for a name that the server gave: a tap's value, a place or a thing. */
export const named = (name) =>
  stage.querySelectorAll(`button[value="${name}"], [data-place="${name}"], [data-thing="${name}"]`);

/** The names in a data attribute. */
export const names = (list = "") => list.split(" ").filter(Boolean);

export const scene = () => stage.querySelector("[data-say]");

export const all = (selector, within = stage) => [...within.querySelectorAll(selector)];

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function isOver({ x, y }, element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return x > left && x < right && y > top && y < bottom;
}

/** To a screen reader. */
export const announce = (words) => (document.getElementById("announcer").textContent = words);

export const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export const isCalm = () => scene().hasAttribute("data-calm");

/** Whether anything but the cards may move. */
export const isLively = () => !prefersStill.matches && !isCalm();

export const tapButton = (value) =>
  stage.querySelector(`[name="tap"][value="${value}"]:not([tabindex])`);

/** A fetch that gives up. A browser has only six connections, and a tap must find one free. */
export function fetchBriefly(address, options = {}) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), FETCH_MS);
  return fetch(address, { ...options, signal: controller.signal });
}

/** Post the table's form with values of the page's own choosing. */
export function post(values, path = "") {
  const form = table();
  htmx.ajax("post", form.getAttribute("action") + path, { source: form, values });
}
