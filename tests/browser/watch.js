// Runs before the page's own scripts, and notes what a child would have heard and seen.
window.seen = { lines: [], asked: [], played: [], counted: [], flights: 0 };

addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
  throw new Error(`${violatedDirective} blocked ${blockedURI}`);
});

addEventListener(
  "playing",
  ({ target }) => {
    if (target.id === "voice") seen.played.push(target.dataset.clip);
    else seen.counted.push([...target.parentElement.children].indexOf(target));
  },
  true,
);

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    if (type === "attributes" && target.id === "voice") seen.asked.push(target.dataset.clip);
    for (const node of addedNodes) {
      if (node.className === "flyer") seen.flights += 1;
      if (node.dataset?.say) seen.lines.push(node.dataset.say.split(" "));
    }
  }
}).observe(document, { childList: true, subtree: true, attributeFilter: ["src"] });
