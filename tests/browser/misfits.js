// Lists what is wrong with how the stage fits the screen.
({ smallest, mayBeSmall, thing }) => {
  const problems = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    element.value || element.dataset.place || element.ariaLabel || element.className;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const page = document.scrollingElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight)
    problems.push("the page scrolls");
  for (const words of shown(".bubble p")) {
    const clipped =
      box(words).bottom > box(words.parentElement).bottom + 1 ||
      words.scrollWidth > words.clientWidth;
    if (clipped) problems.push(`"${words.textContent}" is clipped`);
  }
  if (shown(".tiles").some((tiles) => tiles.scrollHeight > tiles.clientHeight))
    problems.push("the pictures scroll");

  const zoomed = document.querySelector(".zoomed");
  const behindZoom = (element) => zoomed && element.closest(".main") && !zoomed.contains(element);
  const parts = shown("#stage :is(button:enabled, a, [data-place], [data-thing], .badge > *)").filter(
    (each) => !behindZoom(each),
  );
  for (const part of parts) {
    const { left, top, right, bottom } = box(part);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      problems.push(`${name(part)} is off screen`);
  }

  // A second way to give an answer may be small.
  const targets = parts.filter((part) => part.matches("button:not([tabindex]), [data-thing]"));
  for (const [index, target] of targets.entries()) {
    const { x, y, width, height } = box(target);
    const side = Math.round(Math.min(width, height));
    if (side < (target.matches("[data-thing]") ? thing : smallest) && !target.matches(mayBeSmall))
      problems.push(`${name(target)} is ${side} px`);
    if (document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button, [data-thing]") !== target) {
      problems.push(`${name(target)} is covered`);
    }
    for (const other of targets.slice(index + 1)) {
      if (overlap(box(target), box(other)))
        problems.push(`${name(target)} overlaps ${name(other)}`);
    }
  }
  return problems;
};
