// One gesture does one thing, and the thing that was under the finger. Every page loads this.
(() => {
  "use strict";

  const DOUBLE_TAP = { milliseconds: 400, pixels: 48 };
  const REACTION = 300; // milliseconds that a finger needs to follow a change on screen
  const CONTROLS = "button, a[href], [type=submit]";
  const on = (name, handle) => document.addEventListener(name, handle, true);

  function ignore(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // A double tap. It is kept in the tab's storage, since a new page can arrive between two taps.

  const remember = (tap) => sessionStorage.setItem("tabletop-tap", JSON.stringify(tap));

  function isEcho({ x, y }) {
    const last = JSON.parse(sessionStorage.getItem("tabletop-tap"));
    const isSoon = last && Math.abs(Date.now() - last.at) < DOUBLE_TAP.milliseconds;
    return isSoon && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
  }

  // A frame that moves the controls while a finger is on its way.

  let earlier = []; // where each control was before the latest frames, and what it did

  function actionOf(control) {
    const fields = control.form?.querySelectorAll("[type=hidden]:not([name=revision], [name=once], [name^=csrf])");
    const values = [...(fields ?? [])].map((field) => field.value);
    return [control.href ?? control.form?.getAttribute("action"), control.name, control.value, ...values].join();
  }

  const isRecent = ({ at }) => performance.now() - at < REACTION;

  on("tabletop:before-frame", () => {
    const places = [...document.querySelectorAll(`#live :is(${CONTROLS})`)].map((control) => ({
      at: performance.now(),
      action: actionOf(control),
      // A card is as good as its button, but for the controls that lie on it, which come later.
      box: (control.matches(".take") ? control.closest("li") : control).getBoundingClientRect(),
    }));
    earlier = [...places, ...earlier.filter(isRecent)];
  });

  function hasMoved(control, { x, y }) {
    const isUnder = ({ box }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom;
    const meant = earlier.filter(isRecent).filter(isUnder).pop();
    return control.closest("#live") && meant && meant.action !== actionOf(control);
  }

  on("click", (event) => {
    if (!event.detail) return; // a key, which says what it means
    const control = event.target.closest(CONTROLS);
    if (isEcho(event)) return ignore(event);
    if (control && hasMoved(control, event)) {
      ignore(event);
      return document.dispatchEvent(new CustomEvent("tabletop:missed", { detail: control }));
    }
    const isGuarded = control && !control.closest("[data-repeats]");
    remember(isGuarded ? { at: Date.now(), x: event.x, y: event.y } : null);
  });
  on("input", () => remember(null));
})();
