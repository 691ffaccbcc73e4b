// Notes and comments. Until the server has the text, this tab keeps a draft, which outlasts a lock
// and a change of page but not the tab. `typed.py` is the server's half.
import { showInLetter } from "./letter.js";

const PAUSE_MS = 300;
const NOT_IN_A_DRAFT = ["csrf_token", "edition", "showing", "in_class"];

document.querySelectorAll("[data-typed]").forEach(keepTyping);

function keepTyping(form) {
  const box = form.querySelector("textarea");
  const status = form.querySelector("[role=status]");
  const savesAsTyped = "savesAsTyped" in form.dataset;
  const draftName = `draft ${form.elements.edition.value} ${new URL(form.action).pathname}`;
  let was = box.defaultValue;
  let isChanged = false;
  let saving = Promise.resolve();
  let pause;

  const fields = () => ({ ...Object.fromEntries(new FormData(form)), was });

  function tell(words, isProblem = false) {
    status.textContent = `${status.dataset.length.replace("#", [...box.value.trim()].length)} ${words}`;
    status.classList.toggle("problem", isProblem);
  }

  function noteChange() {
    isChanged = true;
    const draft = Object.entries(fields()).filter(([name]) => !NOT_IN_A_DRAFT.includes(name));
    sessionStorage.setItem(draftName, JSON.stringify(Object.fromEntries(draft)));
    clearTimeout(pause);
    if (savesAsTyped) pause = setTimeout(saveInTurn, PAUSE_MS);
    else tell(status.dataset.draft);
  }

  async function save() {
    if (savesAsTyped && !isChanged) return tell(status.dataset.saved);
    const typed = box.value;
    const { text, page, problem } = await send(form.action, fields());
    if (!page) return tell(problem || status.dataset.notSaved, true);
    if (box.value !== typed) {
      was = typed;
      return noteChange();
    }
    sessionStorage.removeItem(draftName);
    [was, isChanged] = [text, false];
    if (!savesAsTyped) return location.assign(page);
    if (text !== typed.trim()) box.value = text; // Another page had added to it.
    showInLetter(form.dataset.savesAsTyped, text);
    form.querySelector("[data-old-comment]")?.remove();
    tell(status.dataset.saved);
  }

  // One at a time, so that an earlier text can't arrive after a later one.
  const saveInTurn = () => (saving = saving.then(save));

  form.addEventListener("input", noteChange);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.querySelector("[data-old-comment]")) isChanged = true; // Saving it keeps it.
    saveInTurn();
  });
  addEventListener("beforeunload", (event) => {
    const wouldBeLost = isChanged && (!savesAsTyped || status.matches(".problem"));
    if (wouldBeLost && box.value && !document.body.matches(".locked")) event.preventDefault();
  });
  if (savesAsTyped) {
    form.addEventListener("change", saveInTurn);
    addEventListener("pagehide", () => isChanged && send(form.action, fields()));
    addEventListener("beforeprint", () => {
      const isOnItsWay = isChanged && !status.matches(".problem");
      if (isOnItsWay) showInLetter(form.dataset.savesAsTyped, box.value.trim());
    });
  }

  const draft = JSON.parse(sessionStorage.getItem(draftName));
  if (!draft) return;
  for (const [name, value] of Object.entries(draft)) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  was = draft.was;
  box.scrollIntoView({ block: "center" });
  noteChange();
}

/** Resolves to the text as it is kept and the page that comes next, or else to what went wrong. */
async function send(address, fields) {
  const body = new URLSearchParams(fields);
  // A browser finishes a small request even after its page has gone.
  const keepalive = `${body}`.length < 60_000;
  const options = { method: "post", body, headers: { "HX-Request": "true" }, keepalive };
  const reply = await fetch(address, options).catch(() => null);
  if (!reply || reply.headers.has("HX-Redirect")) return {};
  return reply.ok ? reply.json() : { problem: await reply.text() };
}
