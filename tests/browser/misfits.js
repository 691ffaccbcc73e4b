// Lists what is wrong with how the stage fits the screen.
({ button, thing, finger, mayBeSmall }) => {
  const problems = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const sideOf = (element) => Math.round(Math.min(box(element).width, box(element).height));
  const name = (element) =>
    element.value || element.dataset.place || element.ariaLabel || element.getAttribute("class");
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const reportOverlaps = (elements) => {
    for (const [index, one] of elements.entries())
      for (const other of elements.slice(index + 1))
        if (overlap(box(one), box(other))) problems.push(`${name(one)} overlaps ${name(other)}`);
  };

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

  const front = document.querySelector(".zoomed, .check:not([hidden])");
  const isBehind = (element) =>
    front?.parentElement.contains(element) && !front.contains(element);
  const inFront = (selector) => shown(`#stage :is(${selector})`).filter((each) => !isBehind(each));
  const parts = "button:enabled, a, [data-place], [data-thing], [data-kept], [data-caption]";
  for (const part of inFront(`${parts}, .badge > *, .sign, .landmark`)) {
    const { left, top, right, bottom } = box(part);
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      problems.push(`${name(part)} is off screen`);
  }

  // What is only looked at must be there to see, too.
  for (const spot of shown(".main-1 .main [data-spot], [data-kept]"))
    if (sideOf(spot) < finger) problems.push(`${name(spot)} shows at ${sideOf(spot)} px`);
  reportOverlaps(inFront(".bubble, .hand:has(.card), .suggestion, .spots, .sign, .slots, .basket, .wanted, .answer, .easel, .phases"));
  reportOverlaps(inFront(".flock:not(.to-come), .answer, .way, .home-of"));

  // Which of a numeral's strokes takes the touch is up to a script.
  const targets = inFront("button:enabled, a, [data-thing], .target:not(.tip ~ *)");
  for (const target of targets) {
    const isSecondWay = target.matches("button[tabindex], a");
    const least = isSecondWay ? finger : target.matches("[data-thing], .target") ? thing : button;
    if (sideOf(target) < least && !target.matches(mayBeSmall))
      problems.push(`${name(target)} is ${sideOf(target)} px`);
    const { x, y, width, height } = box(target);
    const points = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]];
    const takes = ([across, down]) =>
      document.elementFromPoint(x + width * across, y + height * down)?.closest("button, a, [data-thing], .target");
    if (points.some((point) => takes(point) !== target)) problems.push(`${name(target)} is covered`);
  }
  reportOverlaps(targets);
  return problems;
};
