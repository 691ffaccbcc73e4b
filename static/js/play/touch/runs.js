// A child who counts along the spots, or taps each missing number, is quicker than the network.
// Such taps wait their turn, and are dropped as soon as Pip has something new to say.
import { stage, table } from "../page/stage.js";

let waiting = [];
let sending = false;

const isRunning = () => ["counting", "begun"].includes(table()?.dataset.progress);

/** Whether a tap at a busy table may yet turn out to go on from the one before. */
export const mayRunOn = () => sending || isRunning();

/** The same button, on the table that is now on show. */
function onShow({ value, formAction }) {
  const buttons = stage.querySelectorAll(`[name="tap"][value="${value}"]`);
  return [...buttons].find((button) => button.formAction === formAction);
}

export function runOn(button) {
  waiting.push(button);
  sendNext();
}

function sendNext() {
  if (sending) return;
  waiting = isRunning() ? waiting.filter(onShow) : [];
  if (waiting.length) onShow(waiting.shift()).click();
}

stage.addEventListener("htmx:beforeSend", () => (sending = true));

stage.addEventListener("htmx:afterSettle", () => {
  sending = false;
  queueMicrotask(sendNext); // htmx drops a request made before it has finished with this one.
});
