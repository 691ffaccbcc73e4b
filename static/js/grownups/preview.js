// A class list's preview follows the teacher's ticks, and is drawn again for a choice that changes it.
const form = document.getElementById("preview");
const confirm = form.querySelector("[name=confirm]");
const refresh = form.querySelector("[data-refresh]");

form.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-redraws]")) return;
  const row = target.closest("tr");
  refresh.formAction = row ? `${form.action}#${row.id}` : form.action;
  refresh.click();
});

form.addEventListener("input", ({ target }) => {
  const row = target.closest("tr");
  if (!row) return;
  const tick = row.querySelector("[name=ticked]");
  // Mending the spelling of a child who is already here must not add them again.
  if (target.name === "row_name" && !row.hasAttribute("data-match")) tick.checked = true;
  row.classList.toggle("ticked", tick.checked);
  const count = form.querySelectorAll("[name=ticked]:checked").length;
  confirm.textContent = confirm.dataset.labels.split("|")[count];
});
