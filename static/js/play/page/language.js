// The page outlives its scenes, and takes the language of each. The server sends the page's own
// words along with a scene in another language than the one that the page says it is in.
import { stage } from "./stage.js";

const root = document.documentElement;

export let pageWords = {};

export function followLanguage() {
  const sent = document.getElementById("page-words");
  if (!sent) return;
  pageWords = { ...sent.dataset };
  root.lang = sent.lang;
  document.title = document.querySelector("h1").textContent = pageWords.title;
  sent.remove();
  stage.dispatchEvent(new Event("language"));
}

stage.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Page-Language"] = root.lang;
});
