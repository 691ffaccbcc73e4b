// A letter's lines that are left out. This tab remembers them, so that a lock or a reload doesn't
// put one back unnoticed.
document.querySelectorAll("[data-letter]").forEach(followBoxes);

function followBoxes(letter) {
  const boxes = [...letter.querySelectorAll("[data-line]")];
  const nameOf = (box) => `left out ${letter.dataset.letter} ${box.id}`;

  function show() {
    for (const box of boxes) box.checked = !sessionStorage.getItem(nameOf(box));
    for (const group of letter.querySelectorAll(".lines")) {
      group.classList.toggle("left-out", !group.querySelector(":checked"));
    }
  }

  for (const box of boxes) {
    box.addEventListener("change", () => {
      if (box.checked) sessionStorage.removeItem(nameOf(box));
      else sessionStorage.setItem(nameOf(box), "yes");
      show();
    });
  }
  letter.querySelector("[data-shows-meanings]")?.addEventListener("change", ({ target }) => {
    letter.classList.toggle("with-meanings", target.checked);
  });
  addEventListener("pageshow", show); // Also after Back, when another page may have changed them.
}
