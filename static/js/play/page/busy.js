// The table has `data-busy` while anything holds it. Without it, a touch is always taken.
import { stage, table } from "./stage.js";

// Long enough that the second half of a double tap does nothing.
export const SETTLE_MS = 400;

const holds = new WeakMap();

export const isBusy = () => table()?.hasAttribute("data-busy") ?? false;

/** Holds the table that is on show. Returns the function that lets it go. */
export function hold() {
  const form = table();
  if (!form) return () => {};
  const held = holds.get(form) ?? new Set();
  const release = () => {
    held.delete(release);
    form.toggleAttribute("data-busy", held.size > 0);
  };
  holds.set(form, held.add(release));
  form.toggleAttribute("data-busy", true);
  return release;
}

export const holdFor = (ms) => setTimeout(hold(), ms);

// Never let go: a request is sent again until a new scene answers it.
stage.addEventListener("htmx:beforeSend", hold);
