// A page must not stay on show once the server has locked it, or when it has been left for ten
// minutes. Reading and typing aren't idle. Playing now is there to be watched, and polls by itself.
const LOCK_MS = 10 * 60 * 1000;
const TELL_EVERY_MS = 60 * 1000;
const ASK_EVERY_MS = 4000;
const GRACE_MS = 2000;
const MOST_UNANSWERED = 3;

// The wall clock can be set back, and the steady one may stand still while the device sleeps.
const now = () => [Date.now(), performance.now()];
const since = (then) => Math.max(...now().map((reading, nth) => reading - then[nth]));

const isWatched = Boolean(document.querySelector("[data-watched]"));
let told = now();
let unanswered = 0;

function leave() {
  location.replace(`/grownups?next=${encodeURIComponent(location.pathname + location.search)}`);
}

/** It waits a moment: someone may be in mid-sentence, or this page may be on its way to play. */
function lock() {
  if (document.body.matches(".locked")) return;
  document.body.classList.add("locked");
  let leaving = setTimeout(leave, GRACE_MS);
  addEventListener("input", () => {
    clearTimeout(leaving);
    leaving = setTimeout(leave, GRACE_MS);
  });
}

function lockIfIdle() {
  const idle = since(told) > LOCK_MS && !isWatched;
  if (idle) lock();
  return idle;
}

async function ask(address) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ASK_EVERY_MS);
  const options = { headers: { "HX-Request": "true" }, signal: controller.signal };
  const reply = await fetch(address, options).catch(() => null);
  // With no answer it can't know that it may stay, so it is covered until there is one.
  unanswered = reply ? 0 : unanswered + 1;
  document.body.classList.toggle("out-of-reach", unanswered > MOST_UNANSWERED);
  if (reply?.headers.has("HX-Redirect")) lock();
}

for (const activity of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(activity, () => {
    if (isWatched || lockIfIdle() || since(told) < TELL_EVERY_MS) return;
    told = now();
    ask("/grownups/awake");
  });
}

const checkLock = () => isWatched || lockIfIdle() || ask("/grownups/pulse");
setInterval(checkLock, ASK_EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || checkLock());
// Safari can bring a page back from memory even though it is marked no-store.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
