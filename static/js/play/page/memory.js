// What the child has done with the card that the server hasn't heard of. It outlasts a reload.
import { stage, step, table } from "./stage.js";

const taskKey = () => `${table()?.getAttribute("action")} ${table()?.dataset.task}`;

export function remembered() {
  const kept = JSON.parse(sessionStorage.card ?? "{}");
  if (kept.task !== taskKey()) return {};
  return kept.step === step() ? kept : { ...kept, touched: [] }; // Those went with a tap.
}

export function remember(changes) {
  sessionStorage.card = JSON.stringify({ ...remembered(), ...changes, task: taskKey(), step: step() });
}

stage.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
  const { touched, lookedAgain } = remembered();
  if (touched?.length) parameters.touched = touched.join(" ");
  if (lookedAgain) parameters.looked_again = "yes";
});
