// A child who counts along the spots, or taps each missing number, is quicker than the network.
// Such taps wait their turn, and are dropped as soon as Pip has something new to say.
import { stage, table, tapButton } from "./stage.js";

let waiting = [];
let sending = false;

const isRunning = () => ["counting", "begun"].includes(table()?.dataset.progress);

/** Whether a tap at a busy table may yet turn out to go on from the one before. */
export const mayRunOn = () => sending || isRunning();

export function runOn(value) {
  waiting.push(value);
  sendNext();
}

function sendNext() {
  if (sending) return;
  waiting = isRunning() ? waiting.filter(tapButton) : [];
  if (waiting.length) tapButton(waiting.shift()).click();
}

stage.addEventListener("htmx:beforeSend", () => (sending = true));

stage.addEventListener("htmx:afterSettle", () => {
  sending = false;
  queueMicrotask(sendNext); // htmx drops a request made before it has finished with this one.
});
