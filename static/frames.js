// Puts a new frame on the screen, and leaves alone whatever its user is in the middle of.
(() => {
  "use strict";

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

  // Gives the links and forms that it added or changed.
  function morph(frame) {
    const controls = [...live().querySelectorAll("input:not([type=hidden]), textarea, select")];
    const edits = new Map(controls.map((control) => [control, editOf(control)]));
    const menus = controls.filter((control) => edits.get(control) === "choice");
    const choices = menus.map((menu) => [menu, menu.value]);
    const changed = [];
    const callbacks = {
      beforeAttributeUpdated: (name, node) => name !== "open" && name !== edits.get(node),
      beforeNodeMorphed: (node, wanted) => !node.isEqualNode(wanted),
      afterNodeMorphed: (node) => node.matches?.("[hx-get], [hx-post]") && changed.push(node),
      afterNodeAdded: (node) => node instanceof Element && changed.push(node),
    };
    Idiomorph.morph(live(), frame, { callbacks });
    // By value, since the options may have moved.
    for (const [menu, value] of choices) {
      if ([...menu.options].some((option) => option.value === value)) menu.value = value;
    }
    return changed;
  }

  document.addEventListener("tabletop:show", ({ detail: frame }) => {
    document.dispatchEvent(new CustomEvent("tabletop:before-frame"));
    document.dispatchEvent(new CustomEvent("tabletop:frame", { detail: morph(frame) }));
  });
})();
