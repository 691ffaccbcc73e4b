// The children's pictures. In a class, a child confirms their pick by a large spoken one.
import { stage } from "../page/stage.js";
import { endMute, hush, speak } from "../sound/voice.js";
import { hidePointer, pointSoon } from "./pointer.js";

// Of a picture's height to its width, with its name and its share of the gaps.
const TILE_SHAPE = 1.04;

let picked;

export function openPicker() {
  if (stage.querySelector(".picker")) endMute();
  fitTiles();
}

/** As large as they can be with all on show. CSS alone can't count them. */
export function fitTiles() {
  const tiles = stage.querySelector(".tiles");
  if (!tiles) return;
  const { offsetWidth: width, offsetHeight: height } = tiles;
  const count = tiles.querySelectorAll(".tile").length;
  const sizes = Array.from({ length: count }, (_, nth) =>
    Math.min(width / (nth + 1), height / Math.ceil(count / (nth + 1)) / TILE_SHAPE),
  );
  tiles.style.setProperty("--room", `${Math.floor(Math.max(0, ...sizes)) - 1}px`);
}

addEventListener("resize", fitTiles);

stage.addEventListener("click", (event) => {
  const tile = event.target.closest("[data-check]");
  if (tile) {
    event.preventDefault();
    ask(tile);
  } else if (event.target.closest("[data-not-me]")) {
    showCheck(false);
    hush();
    picked.focus();
  }
});

// The browser takes a sliding touch for a scroll and cancels it, even with nothing to scroll.
stage.addEventListener(
  "touchmove",
  (event) => {
    const tiles = event.target.closest(".tiles");
    if (tiles && tiles.scrollHeight <= tiles.clientHeight && event.cancelable)
      event.preventDefault();
  },
  { passive: false },
);

function showCheck(shown) {
  const check = document.getElementById("check");
  for (const part of check.parentElement.children) part.inert = shown && part !== check;
  check.hidden = !shown;
  hidePointer();
  pointSoon();
  return check;
}

function ask(tile) {
  picked = tile;
  const check = showCheck(true);
  Object.assign(check.querySelector("[data-picked]"), {
    name: tile.name,
    value: tile.value,
  });
  check.querySelector(".chosen").replaceChildren(...tile.cloneNode(true).querySelectorAll(".face, .name"));
  const friends = document.getElementById(`friends-of-${tile.value}`)?.content.cloneNode(true);
  check.querySelector(".friends").replaceChildren(friends ?? "");
  for (const choice of check.querySelectorAll(".friends, [name=alone]")) choice.hidden = !friends;
  check.querySelector(".yes").hidden = Boolean(friends);
  check.querySelector(".empty-seat").hidden = !("chair" in tile.dataset);
  check.lang = tile.dataset.language;
  const labels = JSON.parse(check.dataset.labels)[check.lang];
  for (const answer of check.querySelectorAll("[data-label]"))
    answer.setAttribute("aria-label", labels[answer.dataset.label]);
  const question = document.getElementById("check-question");
  question.textContent = tile.dataset.question;
  question.focus();
  speak(JSON.parse(tile.dataset.check));
}
