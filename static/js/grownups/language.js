// New children's language follows the class that they are put in, until it is chosen by hand.
const chosen = new WeakSet();

document.addEventListener("input", ({ target }) => {
  const language = target.form?.elements.language;
  if (target === language) chosen.add(language);
  if (!language || chosen.has(language)) return;
  const options = [...((target.list ?? target).options ?? [])];
  const ofClass = options.find(({ value }) => value === target.value)?.dataset.language;
  if (ofClass) language.value = ofClass;
});
