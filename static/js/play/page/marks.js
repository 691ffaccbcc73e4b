// One look for one meaning. Only a right tap glows, and whatever else Pip speaks of is pointed at.
import { all, named, names, scene, table } from "./stage.js";

const mark = (name, ...looks) => named(name).forEach((each) => each.classList.add(...looks));

/** The marks that last as long as the scene. */
export function markScene() {
  const { lit, found, missed, beckoning } = scene().dataset;
  for (const name of names(lit)) mark(name, "told");
  for (const name of names(found)) mark(name, "found");
  for (const name of names(missed)) mark(name, "missed");
  for (const name of names(beckoning)) mark(name, "beckons");
}

/** The marks that last as long as a line. A number that it counts stays. */
export function markLine({ lights = [], number } = {}) {
  for (const each of all(".lit, .pointed")) each.classList.remove("lit", "pointed");
  const right = names(table()?.dataset.right);
  for (const name of lights) {
    mark(name, right.includes(name) ? "lit" : "pointed", "was-marked");
    if (number) named(name).forEach((each) => showNumber(each, number));
  }
}

/** Pip's number word, on what it counts. With no number, it goes. */
export function showNumber(element, number) {
  const whole = element.closest(".thing") ?? element;
  let said = whole.querySelector(":scope > .said");
  if (!said && number) {
    said = whole.appendChild(document.createElement("span"));
    said.className = "said";
    said.setAttribute("aria-hidden", true);
  }
  if (said && said.textContent !== String(number || "")) said.textContent = number || "";
}
