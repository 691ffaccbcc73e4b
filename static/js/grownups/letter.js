/** The letter beside a comment shows it as it will print. */
export function showInLetter(id, text) {
  const note = document.getElementById(id);
  if (!note) return;
  const words = note.querySelector("p");
  note.hidden = !text;
  words.textContent = text;
  const { rows, across } = words.dataset;
  const needed = text.split("\n").reduce((sum, line) => sum + Math.floor(line.length / across) + 1, 0);
  words.classList.toggle("in-lines", needed <= rows);
}
