// A key works the first control on the dashboard that names it in data-key.
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input, textarea, select");
  if (document.getElementById("dialog").open) return;
  if (event.key === "Escape" && isTyping) event.target.blur();
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = document.querySelector(`#live [data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
});

// An offer made when the page opened has been declined once play goes on.
document.addEventListener("tabletop:frame", () => {
  if (document.querySelector(".person.acting")) document.querySelector(".offer")?.remove();
});
