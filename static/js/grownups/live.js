// A live list is fetched again and again, and the page says so when it can't be.
const PATIENCE_MS = 4000;

const list = document.querySelector("[data-live]");
const lost = document.querySelector("[data-lost]");
let shown;

async function refresh() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  const options = { headers: { "HX-Request": "true" }, signal: controller.signal };
  try {
    const reply = await fetch(list.dataset.live, options);
    if (reply.headers.has("HX-Redirect")) return location.reload();
    const text = await reply.text();
    if (reply.ok) show(text);
    showProblem(reply.ok ? "" : text);
  } catch {
    showProblem(lost.dataset.lost);
  }
}

/** Only when its words have changed, or a button would be swapped from under a finger. */
function show(html) {
  const words = new DOMParser().parseFromString(html, "text/html").body.textContent;
  if (words !== shown) list.innerHTML = html;
  shown = words;
}

function showProblem(problem) {
  if (lost.textContent === problem) return;
  lost.hidden = !problem;
  if (problem) lost.setAttribute("role", "alert");
  lost.textContent = problem;
  list.classList.toggle("stale", Boolean(problem));
}

if (list) setInterval(refresh, list.dataset.every * 1000);
