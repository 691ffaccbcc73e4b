// Pip watches the card, or whatever the child is touching.
import { isLively, stage } from "./stage.js";

const REACH_PERCENT = 3;

const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

export function lookAt(element) {
  const pupils = stage.querySelector(".talk .pupils");
  if (!pupils || !element || !isLively()) return;
  const [[x, y], [fromX, fromY]] = [element, pupils].map(centreOf);
  const reach = REACH_PERCENT / Math.hypot(x - fromX, y - fromY);
  pupils.style.transform = `translate(${(x - fromX) * reach}%, ${(y - fromY) * reach}%)`;
}
