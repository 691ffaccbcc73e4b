// Pip watches the card, or whatever the child is touching.
import { centreOf, isLively, stage } from "../page/stage.js";

const REACH_PERCENT = 3;

export function lookAt(element) {
  const pupils = stage.querySelector(".talk .pupils");
  if (!pupils || !element || !isLively()) return;
  const [{ x, y }, { x: fromX, y: fromY }] = [element, pupils].map(centreOf);
  const reach = REACH_PERCENT / Math.hypot(x - fromX, y - fromY);
  pupils.style.transform = `translate(${(x - fromX) * reach}%, ${(y - fromY) * reach}%)`;
}
