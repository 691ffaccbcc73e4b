import "../zone.js";
import "./idle.js";
import "./language.js";
import "./lines.js";
import "./live.js";
import "./typed.js";

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-print]")) print();
  if (target.matches("[data-clip]")) checkSound(target);
  const preset = target.closest(".presets a");
  if (preset) keepChosenChildren(preset);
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

function keepChosenChildren(link) {
  const address = new URL(link.href);
  address.searchParams.delete("child");
  for (const { value } of document.querySelectorAll("[name=seat]")) {
    if (Number(value)) address.searchParams.append("child", value);
  }
  link.href = address;
}

function checkSound(button) {
  const status = button.nextElementSibling;
  new Audio(button.dataset.clip).play().then(
    () => (status.textContent = button.dataset.playing),
    () => (status.textContent = button.dataset.refused),
  );
}
