import "./idle.js";
import "./zone.js";

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-print]")) print();
  if (target.matches("[data-clip]")) checkSound(target);
});

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// A file past its limit is refused before any of it is sent.
document.addEventListener("change", ({ target }) => {
  if (!target.dataset.most) return;
  target.setCustomValidity(
    target.files[0]?.size > target.dataset.most ? target.dataset.tooBig : "",
  );
  target.reportValidity();
});

function checkSound(button) {
  const status = button.nextElementSibling;
  new Audio(button.dataset.clip).play().then(
    () => (status.textContent = "Pip is speaking."),
    () => (status.textContent = "This browser would not play the sound."),
  );
}
