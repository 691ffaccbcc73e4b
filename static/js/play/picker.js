// In a class, a child confirms their pick by a large spoken picture.
import { stage } from "./stage.js";
import { hush, speak } from "./voice.js";

const SETTLE_MS = 500;

let picked;
let askedAt = 0;

stage.addEventListener("click", (event) => {
  const tile = event.target.closest("[data-check]");
  const check = document.getElementById("check");
  if (tile) {
    event.preventDefault();
    ask(check, tile);
  } else if (event.target.closest("#check") && performance.now() - askedAt < SETTLE_MS) {
    event.preventDefault(); // The second half of a double tap is no answer.
  } else if (event.target.closest("[data-not-me]")) {
    check.hidden = true;
    hush();
    picked.focus();
  }
});

function ask(check, tile) {
  [picked, askedAt] = [tile, performance.now()];
  Object.assign(check.querySelector("input:not([name=csrf_token])"), { name: "child", value: tile.value });
  check.querySelector(".chosen").replaceChildren(...tile.cloneNode(true).children);
  check.elements.alone.hidden = !tile.hasAttribute("data-shares");
  check.hidden = false;
  const question = document.getElementById("check-question");
  question.textContent = tile.dataset.question;
  question.focus();
  speak(JSON.parse(tile.dataset.check));
}
