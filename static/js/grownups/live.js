// Playing now fetches its list again and again, and says so when it can't.
const EVERY_MS = 5000;
const PATIENCE_MS = 4000;

const list = document.querySelector("[data-live]");
const lost = document.querySelector("[data-lost]");

async function refresh() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  const options = { headers: { "HX-Request": "true" }, signal: controller.signal };
  try {
    const reply = await fetch(location.pathname, options);
    if (reply.headers.has("HX-Redirect")) return location.replace(reply.headers.get("HX-Redirect"));
    const text = await reply.text();
    if (reply.ok) list.innerHTML = text;
    showProblem(reply.ok ? "" : text);
  } catch {
    showProblem(lost.dataset.lost);
  }
}

function showProblem(problem) {
  if (lost.textContent === problem) return;
  lost.hidden = !problem;
  if (problem) lost.setAttribute("role", "alert");
  lost.textContent = problem;
  list.classList.toggle("stale", Boolean(problem));
}

setInterval(refresh, EVERY_MS);
