// One look for one meaning. Only a right tap glows, and whatever else Pip speaks of is pointed at.
import { named, names, stage, table } from "./stage.js";

const mark = (name, ...looks) => named(name).forEach((each) => each.classList.add(...looks));

/** The marks that last as long as the scene. */
export function markScene({ dataset }) {
  for (const name of names(dataset.lit)) mark(name, "told");
  for (const name of names(dataset.found)) mark(name, "found");
  for (const name of names(dataset.beckoning)) mark(name, "beckons");
}

/** The marks that last as long as a line. */
export function markLine(lights) {
  for (const each of stage.querySelectorAll(".lit, .pointed")) each.classList.remove("lit", "pointed");
  const right = names(table()?.dataset.right);
  for (const name of lights) mark(name, right.includes(name) ? "lit" : "pointed", "was-marked");
}
