export const stage = document.getElementById("stage");

export const table = () => document.getElementById("table");

export const step = () => table()?.elements.step.value;

export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The elements for a name that the server gave: a tap's value, or a place. */
export const named = (name) => stage.querySelectorAll(`[value="${name}"], [data-place="${name}"]`);

/** Post the table's form with values of the page's own choosing. */
export function post(values, path = "") {
  const form = table();
  htmx.ajax("post", form.getAttribute("action") + path, { source: form, values });
}
