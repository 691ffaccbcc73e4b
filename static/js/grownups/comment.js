// A comment is saved as it is typed, so no lock or change of page can wipe it.
const PAUSE_MS = 300;

for (const form of document.querySelectorAll("[data-saves-as-typed]")) {
  const status = form.querySelector("[role=status]");
  let saved = form.elements.comment.value;
  let saving = Promise.resolve();
  let pause;

  async function save() {
    const typed = form.elements.comment.value;
    const problem = typed === saved ? "" : await send(form);
    if (!problem) {
      saved = typed;
      showInLetter(form, typed.trim());
    }
    const length = status.dataset.length.replace("#", [...typed.trim()].length);
    status.textContent = `${length} ${problem || status.dataset.saved}`;
    status.classList.toggle("problem", Boolean(problem));
  }

  // One at a time, so that an earlier text can't arrive after a later one.
  const saveInTurn = () => (saving = saving.then(save));
  form.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(saveInTurn, PAUSE_MS);
  });
  form.addEventListener("change", saveInTurn);
  addEventListener("pagehide", () => form.elements.comment.value === saved || send(form));
  addEventListener("beforeprint", () => {
    if (!status.matches(".problem")) showInLetter(form, form.elements.comment.value.trim());
  });
}

/** Resolves to what went wrong, if anything. */
async function send(form) {
  const body = new URLSearchParams(new FormData(form));
  const options = { method: "post", body, headers: { "HX-Request": "true" }, keepalive: true };
  const reply = await fetch(form.action, options).catch(() => null);
  if (reply?.status === 204) return "";
  return reply?.status === 422 ? reply.text() : form.querySelector("[role=status]").dataset.notSaved;
}

function showInLetter(form, text) {
  const note = document.getElementById(form.dataset.savesAsTyped);
  if (!note) return;
  const words = note.querySelector("p");
  note.hidden = !text;
  words.textContent = text;
  const { rows, across } = words.dataset;
  const needed = text.split("\n").reduce((sum, line) => sum + Math.floor(line.length / across) + 1, 0);
  words.classList.toggle("in-lines", needed <= rows);
}
