// Real dice are entered by tapping their faces. The form's text fields hold what is kept.
(() => {
  "use strict";

  const rows = () => [...document.querySelectorAll("[data-faces-of]")];
  const fieldOf = (row) => document.getElementById(row.dataset.facesOf);
  const wordsIn = (field) => field.value.split(/[\s,;]+/).filter(Boolean);

  function write(field, words) {
    field.value = words.join(" ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function keptIn(row) {
    const field = fieldOf(row);
    return wordsIn(field).flatMap((word, place) => {
      const die = [...row.children].find((face) => face.value.toLowerCase() === word.toLowerCase())?.cloneNode(true);
      die?.addEventListener("click", () => write(field, wordsIn(field).filter((_, other) => other !== place)));
      return die ?? [];
    });
  }

  const draw = () => document.getElementById("kept")?.replaceChildren(...rows().flatMap(keptIn));

  // Only what the kept opportunities can still buy is offered. A bare result is believed.
  function opportunitiesIn(form) {
    const count = (dice) => form.querySelectorAll(`:is(${dice}) .O`).length;
    if (form.elements.way) return form.elements.way.value === "dice" ? count("#kept") : Infinity;
    const chosen = form.querySelector("[name=chosen]:checked") ? "[name=chosen]:checked + *" : ".best";
    return count(`.already-kept, ${chosen}`);
  }

  function offer() {
    for (const { form } of document.querySelectorAll(".spending")) {
      const boxes = [...form.querySelectorAll("[name=spend]")];
      const stance = form.elements.stance?.value;
      let left = opportunitiesIn(form);
      const isPossible = (box) => box.dataset.cost <= left && (!stance || ["", stance].includes(box.closest("[data-ring]").dataset.ring));
      for (const box of boxes) if ((box.checked &&= isPossible(box))) left -= box.dataset.cost;
      for (const box of boxes) box.disabled = !box.checked && !isPossible(box);
    }
  }
  for (const name of ["tabletop:frame", "tabletop:answer"]) document.addEventListener(name, offer);

  document.addEventListener("click", ({ target }) => {
    const face = target.closest("[data-faces-of] button");
    if (face) write(fieldOf(face.parentElement), [...wordsIn(fieldOf(face.parentElement)), face.value]);
  });
  document.addEventListener("input", ({ target }) => {
    if (target.name === "way") localStorage.setItem("tabletop-dice", target.value);
    draw();
    offer();
  });

  // Only a label of the GM's own is usually over with the scene. A wound is not.
  document.addEventListener("input", ({ target }) => {
    const until = target.form?.elements.until;
    if (!until || !document.querySelector(".usual-conditions")) return;
    if (target === until) until.dataset.isChosen = "true";
    if (target.name !== "name" || until.dataset.isChosen) return;
    const isTheGames = [...target.list.options].some(({ value }) => value.toLowerCase() === target.value.trim().toLowerCase());
    until.value = isTheGames ? "" : until.querySelector("[selected]").value;
  });

  // Most people always make their checks the same way.
  function open() {
    const ways = [...document.querySelectorAll("[data-remembers] input")];
    const usual = ways.find((way) => way.value === localStorage.getItem("tabletop-dice"));
    if (usual) usual.checked = true;
    draw();
    offer();
  }

  document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "dialog-body" && open());
  open();
})();
