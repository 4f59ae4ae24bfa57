// Sends commands through htmx, opens dialogs, and shows a refusal beside the control that met it.
(() => {
  "use strict";

  const DOUBLE_TAP = { milliseconds: 400, pixels: 48 };

  const dialog = document.getElementById("dialog");
  const refusal = document.getElementById("refusal");
  const on = (name, handle, capture) => document.addEventListener(name, handle, capture);
  const isCommand = ({ requestConfig }) => requestConfig.verb === "post";

  // Refusals

  let lastControl = null;
  let refusalTimer;

  function refuse(why) {
    // A modal dialog covers everything that is not inside it.
    (dialog.open ? dialog : document.body).append(refusal);
    refusal.textContent = why;
    refusal.hidden = false;
    const { left, top, bottom } = lastControl ?? { left: 0, top: 0, bottom: 0 };
    const below = bottom + 8;
    const fits = below + refusal.offsetHeight < innerHeight;
    refusal.style.top = `${fits ? below : Math.max(8, top - 8 - refusal.offsetHeight)}px`;
    refusal.style.left = "0";
    refusal.style.left = `${Math.max(8, Math.min(left, innerWidth - refusal.offsetWidth - 8))}px`;
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => (refusal.hidden = true), 10000);
  }

  function reasonIn({ responseText, status }) {
    const answer = new DOMParser().parseFromString(responseText, "text/html");
    const reason = answer.querySelector("[data-refusal]")?.textContent;
    const { failed, notHeard } = refusal.dataset;
    return reason ?? (status ? failed.replace("{status}", status) : notHeard);
  }

  // Commands

  // The answer can arrive between two taps, and put a new button under the finger.
  let lastTap = null;
  on("click", (event) => {
    if (!event.detail || !event.target.closest("button, a")) return;
    const isEcho =
      lastTap &&
      event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP.pixels;
    if (isEcho) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = event.target.closest("[data-guarded], dialog [hx-post]") ? event : null;
    }
  }, true);

  on("htmx:configRequest", ({ detail }) => {
    const name = document.querySelector("meta[name=csrf-cookie]").content;
    const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(`${name}=`));
    detail.headers["X-CSRFToken"] = cookie?.split("=")[1] ?? "";
    if (detail.elt.matches("[data-polls]")) return;
    lastControl = (detail.triggeringEvent?.submitter ?? detail.elt).getBoundingClientRect();
    refusal.hidden = true;
  });

  // A form that comes back with its errors is swapped in, whatever the status.
  on("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr.getResponseHeader("HX-Retarget")) detail.shouldSwap = true;
  });

  // Listens on the request itself, since a pushed frame may remove the form before the answer.
  on("htmx:beforeSend", ({ detail }) => {
    const { xhr, elt: source } = detail;
    if (source.matches("[data-polls]")) return;
    const closesDialog = dialog.contains(source) && !source.closest("[data-stays-open]");
    const sent = [...source.querySelectorAll("input")].map((field) => [field, field.value]);
    xhr.addEventListener("loadend", () => {
      if (xhr.status !== 200) {
        if (!xhr.getResponseHeader("HX-Retarget")) refuse(reasonIn(xhr));
      } else if (isCommand(detail)) {
        for (const [field, value] of sent) clear(field, value);
        if (closesDialog) dialog.close();
        document.dispatchEvent(new CustomEvent("tabletop:answer", { detail: xhr.responseText }));
      }
    });
  });

  // Empties a field that has been sent, unless more has been typed in it since.
  function clear(field, sent) {
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.type !== "hidden" && field.value === sent) field.value = field.defaultValue;
  }

  on("tabletop:frame", () => {
    const live = document.getElementById("live");
    htmx.process(live);
    // A dialog names whom it is for, so what others do meanwhile need not make it stale.
    const revision = live.dataset.stamp?.split(".")[1];
    for (const field of dialog.querySelectorAll("[name=revision]")) field.value = revision ?? "";
  });

  // Dialogs

  on("htmx:afterSwap", ({ target }) => {
    if (target.id !== "dialog-body") return;
    if (!dialog.open) dialog.showModal();
    const form = target.querySelector("[data-takes-focus]");
    const first = form?.querySelector("input:not([type=hidden], [type=checkbox], [type=radio]), textarea");
    (target.querySelector("[aria-invalid=true]") ?? first ?? target.querySelector("button")).focus();
  });

  dialog.addEventListener("close", () => {
    if (!dialog.open) document.getElementById("dialog-body").replaceChildren();
    document.body.append(refusal);
  });

  on("click", ({ target }) => {
    const typed = dialog.querySelector("#dialog-form");
    if (target === dialog && !typed) dialog.close();
    if (target.matches("[data-dismisses]")) target.parentElement.remove();
    const field = document.getElementById(target.dataset.appendsTo);
    if (field) field.value = `${field.value} ${target.value}`.trim();
  });
})();
