// Opens the forms of a turn in the turn's panel, where they cover no card, and aims them by a tap on one.
(() => {
  "use strict";

  const dialog = document.getElementById("dialog");
  const isWide = matchMedia("(min-width: 62rem)");
  const on = (name, handle, capture) => document.addEventListener(name, handle, capture);
  const rail = () => document.querySelector(".with-panel .rail");
  const isInPanel = () => dialog.open && dialog.matches(".in-panel");
  const targets = () => (isInPanel() ? [...dialog.querySelectorAll("[name=target]:is([type=radio], [type=checkbox])")] : []);
  const cardOf = (target) => document.getElementById(`person-${target.value}`);

  function place() {
    const belongs = Boolean(isWide.matches && rail() && dialog.querySelector("[data-in-panel]"));
    if (dialog.open && belongs !== isInPanel()) dialog.close();
    dialog.classList.toggle("in-panel", belongs);
    dialog.style.cssText = "";
    if (belongs) {
      const { top, left, width, height } = rail().getBoundingClientRect();
      Object.assign(dialog.style, { top: `${top}px`, left: `${left}px`, width: `${width}px`, height: `${height - 8}px` });
    }
    if (!dialog.open) belongs ? dialog.show() : dialog.showModal();
    mark();
  }

  function mark() {
    document.body.classList.toggle("aiming", targets().length > 0);
    for (const card of document.querySelectorAll("[data-aimed]")) delete card.dataset.aimed;
    for (const target of targets()) cardOf(target)?.toggleAttribute("data-aimed", target.checked);
  }

  // Before controls.js, which would open it over the cards.
  on("htmx:afterSwap", ({ target }) => target.id === "dialog-body" && place(), true);
  addEventListener("resize", () => dialog.open && place());
  dialog.addEventListener("close", mark);
  on("input", mark);

  // A form is for one turn.
  const acting = () => document.querySelector(".person.acting")?.id;
  let actor = acting();
  on("tabletop:frame", () => {
    if (isInPanel() && actor !== acting() && dialog.querySelector("[name=participant]")) dialog.close();
    else if (isInPanel()) place();
    actor = acting();
  });

  on("click", ({ target }) => {
    const card = target.closest(".person");
    if (card && !target.closest("a, button, label")) targets().find((each) => cardOf(each) === card)?.click();
  });

  on("keydown", ({ key }) => key === "Escape" && isInPanel() && dialog.close());
})();
