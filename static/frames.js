// Puts a new frame on the screen, and leaves alone whatever its user is in the middle of.
(() => {
  "use strict";

  if (typeof Idiomorph === "undefined") return; // It needs a newer browser than our scripts do.
  document.documentElement.dataset.live = "possible";

  const live = () => document.getElementById("live");

  // The property of a control that its user has changed, if any.
  function editOf(control) {
    if (control.matches("select")) {
      const preset = control.querySelector("[selected]") ?? control.options[0];
      return preset && !preset.selected ? "choice" : null;
    }
    if (control.matches("[type=checkbox], [type=radio]")) {
      return control.checked !== control.defaultChecked ? "checked" : null;
    }
    return control.value !== control.defaultValue || control.validity.badInput ? "value" : null;
  }

  // Parsing costs more than morphing, so a card, a section or a drawer that is as it was stays out of it.
  const PIECES = ["section", "li", "details"].map((tag) => new RegExp(`<(${tag}) id="([^"]+)"(?:(?!<${tag}\\b)[^])*?</${tag}>`, "g"));
  let shown = "";

  function abridged(html) {
    const shorten = (piece, tag, id) => (shown.includes(piece) ? `<${tag} id="${id}" data-as-it-was></${tag}>` : piece);
    return PIECES.reduce((text, pattern) => text.replace(pattern, shorten), html);
  }

  function parse(html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    return template.content.getElementById("live");
  }

  // Gives the links and forms that it added or changed.
  function morph(frame) {
    const controls = [...live().querySelectorAll("input:not([type=hidden]), textarea, select")];
    const edits = new Map(controls.map((control) => [control, editOf(control)]));
    const menus = controls.filter((control) => edits.get(control) === "choice");
    const choices = menus.map((menu) => [menu, menu.value]);
    const changed = [];
    const callbacks = {
      beforeAttributeUpdated: (name, node) => name !== "open" && name !== edits.get(node),
      beforeNodeMorphed: (node, wanted) => !wanted.matches?.("[data-as-it-was]") && !node.isEqualNode(wanted),
      // Plain links too: one that used to open a dialog must lose its handler.
      afterNodeMorphed: (node) => node.matches?.("a, form, [hx-get], [hx-post]") && changed.push(node),
      afterNodeAdded: (node) => node instanceof Element && changed.push(node),
    };
    Idiomorph.morph(live(), frame, { callbacks });
    // By value, since the options may have moved.
    for (const [menu, value] of choices) {
      if ([...menu.options].some((option) => option.value === value)) menu.value = value;
    }
    return changed;
  }

  document.addEventListener("tabletop:show", ({ detail: html }) => {
    if (html === shown) return;
    document.dispatchEvent(new CustomEvent("tabletop:before-frame"));
    const changed = morph(parse(abridged(html)));
    // A piece was not found on the page after all.
    if (live().querySelector("[data-as-it-was]")) changed.push(...morph(parse(html)));
    shown = html;
    document.dispatchEvent(new CustomEvent("tabletop:frame", { detail: changed }));
  });
})();
