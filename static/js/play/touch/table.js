// What a touch means on a button, on the card in hand, or anywhere else on the stage.
import { isBusy } from "../page/busy.js";
import { stage, table } from "../page/stage.js";
import { goOn, sayScene } from "../scenes/prompting.js";
import { isLocked } from "../sound/voice.js";
import { onFinger } from "./fingers.js";
import { mayRunOn, runOn } from "./runs.js";
import { stray } from "./stray.js";
import { zoom } from "./zoom.js";

let lastValue;

const isMove = (element) => element.matches('#table:not([data-wait="watch"]) [name="tap"]');

onFinger("button:enabled:not([data-thing])", (button) => {
  const early = isBusy();
  if (isMove(button)) return { pressed: early ? null : button, tap: () => move(button, early) };
  return { pressed: button, tap: ({ isRepeat }) => !isRepeat && press(button) };
});

onFinger(".hand .card", (card) => ({ ...elsewhere(card), ...dragOf(card) }));

onFinger("#stage", (_, { target }) => elsewhere(target));

/** The part of a gesture that takes the card in hand to a spot, when it can go to one. */
export function dragOf(card) {
  if (!card || isBusy() || !table().matches('[data-wait="place"], [data-ask="help-pip"]')) return {};
  const drop = ({ x, y }) => card.isConnected && click(document.elementsFromPoint(x, y).find(isMove));
  return { carried: card, home: card.parentElement, drop };
}

/** A touch meant for a busy table, or for an earlier one, counts only as part of a run. */
function move(button, early) {
  if (!early && button.isConnected) return click(button);
  if (button.value === lastValue || !mayRunOn()) return false;
  lastValue = button.value;
  runOn(button);
  return true;
}

function press(button) {
  if (button.matches(".hurry") && isLocked()) return sayScene();
  return button.isConnected && click(button);
}

function elsewhere(target) {
  const early = isBusy();
  function tap({ isRepeat }) {
    if (isRepeat || !target.isConnected) return false;
    if (isLocked()) sayScene();
    else if (table()?.dataset.wait === "watch") hurry();
    else if (zoom(target)) return true;
    else if (table() && !early) stray(target);
    return false;
  }
  return { tap, isBare: true };
}

/** A touch just anywhere doesn't skip a tip, a total or a lesson that is still new. */
function hurry() {
  if (!table().hasAttribute("data-unhurried")) goOn();
}

function click(element) {
  if (!element) return false;
  lastValue = element.value;
  if (!zoom(element)) element.click();
  return true;
}

// A keyboard, too, waits for a busy table.
stage.addEventListener(
  "click",
  (event) => {
    const button = event.isTrusted && event.target.closest("button");
    if (!button || !isMove(button) || !isBusy()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
