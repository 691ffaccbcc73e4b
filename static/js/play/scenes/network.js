// Keeping in touch with the server. Sending a tap again is safe, because its step is then stale.
import { isBusy } from "../page/busy.js";
import { pageWords } from "../page/language.js";
import { announce, fetchBriefly, isCalm, post, stage, step, table } from "../page/stage.js";
import { loadForGood } from "../sound/clips.js";
import { hush, speak } from "../sound/voice.js";

const RETRY_MS = 1000;
const PULSE_MS = 4000;

const waiting = document.getElementById("waiting");
const reason = waiting.querySelector("[data-offline]");
let waitingCue;
let lastTouch = Date.now();

stage.addEventListener("language", () => {
  waiting.querySelector("[data-waiting]").textContent = pageWords.waiting;
  const cue = (waitingCue = JSON.parse(pageWords.waitingCue));
  // Fetched now, since it is needed when nothing can be fetched.
  cue.held = loadForGood(cue.clip);
  cue.held.catch(() => (cue.held = null));
});

stage.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) waiting.hidden = true;
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  stage.addEventListener(failure, ({ detail: { xhr, requestConfig } }) => {
    // The page itself is out of date, and sending it again would not help.
    if (xhr.status >= 400 && xhr.status < 500) return location.reload();
    const namesCause = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const cause = namesCause ? xhr.responseText : pageWords.offline;
    reason.textContent = `${pageWords.grownup} ${cause}`;
    if (waiting.hidden) showWaiting();
    const { verb, path, elt, formData } = requestConfig;
    setTimeout(
      () => elt.isConnected && htmx.ajax(verb, path, { source: elt, values: formData }),
      RETRY_MS,
    );
  });
}

function showWaiting() {
  waiting.toggleAttribute("data-calm", isCalm());
  waiting.hidden = false;
  announce(waiting.innerText);
  hush();
  speak([waitingCue]);
}

const isIdleTooLong = () => table() && Date.now() - lastTouch > table().dataset.idle * 1000;

/** A failed pulse shows nothing: a child who is thinking is not disturbed until their tap must wait. */
async function pulse() {
  const [form, seen] = [table(), step()];
  if (!form || !waiting.hidden) return;
  if (isIdleTooLong()) return post({ idle: "yes" }, "/leave");
  // In their place a child may touch for ever and never tap, and their turn must still end.
  const inPlace = form.querySelector("[data-kept][data-thing]") ? "&in_place" : "";
  if (document.hidden || (!inPlace && (isBusy() || Date.now() - lastTouch < PULSE_MS))) return;
  const address = `${form.getAttribute("action")}/pulse?step=${seen}&lang=${form.elements.lang.value}${inPlace}`;
  const response = await fetchBriefly(address, { redirect: "manual" }).catch(() => null);
  if (response && response.status !== 204 && form === table()) post({ tap: "" });
}

setInterval(pulse, PULSE_MS);
document.addEventListener("visibilitychange", pulse);

for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(
    gesture,
    (event) => {
      // A tablet that slept ran no timer, and whoever wakes it may be another child.
      if (isIdleTooLong()) {
        event.stopPropagation();
        post({ idle: "yes" }, "/leave");
      }
      lastTouch = Date.now();
    },
    true,
  );
}
