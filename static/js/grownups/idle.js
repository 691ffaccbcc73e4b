// The server locks after ten idle minutes. Reading and typing aren't idle, and a page that was
// left open must not stay on show. Playing now is there to be watched, and the server closes it.
const LOCK_MS = 10 * 60 * 1000;
const TELL_EVERY_MS = 60 * 1000;

let told = Date.now();

function lockIfIdle() {
  const idle = Date.now() - told > LOCK_MS && !document.querySelector("[data-watched]");
  if (idle)
    location.replace(`/grownups?next=${encodeURIComponent(location.pathname + location.search)}`);
  return idle;
}

for (const activity of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(activity, () => {
    if (lockIfIdle() || Date.now() - told < TELL_EVERY_MS) return;
    told = Date.now();
    fetch("/grownups/awake").catch(() => {});
  });
}

setInterval(lockIfIdle, 15 * 1000);
// Safari can bring a page back from memory even though it is marked no-store.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
