// Sends commands through htmx, opens dialogs, and shows a refusal beside the control that met it.
(() => {
  "use strict";

  const dialog = document.getElementById("dialog");
  const refusal = document.getElementById("refusal");
  const on = (name, handle, capture) => document.addEventListener(name, handle, capture);
  const isCommand = ({ requestConfig }) => requestConfig.verb === "post";

  // Refusals

  let opener = null; // the address of the link that opened the dialog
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
    const { failed, gone, notHeard } = refusal.dataset;
    return reason ?? { 0: notHeard, 404: gone }[status] ?? failed.replace("{status}", status);
  }

  // Commands

  on("tabletop:missed", ({ detail: control }) => {
    lastControl = control.getBoundingClientRect();
    refuse(refusal.dataset.missed);
  });

  // The key lasts until an answer comes, so trying again after a silence cannot act twice.
  const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  let once = newKey();

  function complete({ elt: form, parameters, headers }) {
    parameters.once = form.matches("[data-repeats]") ? "" : once;
    // A dialog names whom it is for, so what others do meanwhile need not make it stale.
    const revision = document.getElementById("live")?.dataset.stamp?.split(".")[1];
    if (form.matches("[data-sends-revision]")) parameters.revision = revision ?? "";
    if (document.documentElement.dataset.pushed) headers["X-Live-Socket"] = "open";
  }

  on("htmx:configRequest", ({ detail }) => {
    const name = document.querySelector("meta[name=csrf-cookie]").content;
    const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(`${name}=`));
    detail.headers["X-CSRFToken"] = cookie?.split("=")[1] ?? "";
    if (detail.elt.matches("[data-polls]")) return;
    if (detail.verb === "post") complete(detail);
    else if (!dialog.contains(detail.elt)) opener = detail.elt.getAttribute("href");
    // Once the request has left, since measuring may lay the page out again.
    const control = detail.triggeringEvent?.submitter ?? detail.elt;
    queueMicrotask(() => (lastControl = control.getBoundingClientRect()));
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
      if (xhr.status && isCommand(detail)) once = newKey();
      if (![200, 204].includes(xhr.status)) {
        if (!xhr.getResponseHeader("HX-Retarget")) refuse(reasonIn(xhr));
        // A control on the page has handed what was typed to a dialog.
        else if (!closesDialog) for (const [field, value] of sent) clear(field, value);
      } else if (isCommand(detail)) {
        for (const [field, value] of sent) clear(field, value);
        if (closesDialog) dialog.close();
        // A meter on a card gives the keys back to the turn.
        if (source.querySelector(".meter input")?.value === "") source.querySelector(":focus")?.blur();
        document.dispatchEvent(new CustomEvent("tabletop:answer", { detail: xhr.responseText }));
      }
    });
  });

  // Empties a field that has been sent, unless more has been typed in it since.
  function clear(field, sent) {
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.type !== "hidden" && field.value === sent) field.value = field.defaultValue;
  }

  let stamp = document.getElementById("live")?.dataset.stamp;

  on("tabletop:frame", ({ detail: changed }) => {
    const live = document.getElementById("live");
    for (const control of changed) htmx.process(control);
    if (dialog.open && hasOutlivedItsUse(live)) {
      dialog.close();
      refuse(refusal.dataset.outlived);
    }
    if (stamp !== live.dataset.stamp) followTheScene().catch(() => {});
    stamp = live.dataset.stamp;
  });

  // Dialogs

  // A player's form is for a turn, in one scene, under one link. Its own answer closes it quietly.
  function hasOutlivedItsUse(live) {
    const isOffered = [...live.querySelectorAll("a")].some((link) => link.getAttribute("href") === opener);
    const isPhone = document.documentElement.matches(".phone");
    return isPhone && !isOffered && !dialog.querySelector(".htmx-request");
  }

  // A dialog with a preview is about the scene as it is now, and keeps what has been filled in.
  async function followTheScene() {
    const preview = dialog.querySelector("[data-previews]");
    const form = preview?.closest("form");
    if (!form || form.matches(".htmx-request")) return;
    if (preview.dataset.redraws) {
      const fields = new FormData(form);
      const query = new URLSearchParams([...fields.keys()].map((name) => [name, fields.getAll(name).join(" ")]));
      const answer = await fetch(`${preview.dataset.redraws}?${query}`, { headers: { "HX-Request": "true" } });
      const html = await answer.text();
      if (!answer.ok || answer.redirected || !form.isConnected) return;
      const beforeAttributeUpdated = (name) => !["value", "checked", "selected", "open"].includes(name);
      Idiomorph.morph(form.closest("#dialog-body"), html, { morphStyle: "innerHTML", callbacks: { beforeAttributeUpdated } });
      htmx.process(dialog);
    }
    form.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // The preview takes over from a refusal, which was about the form as it was sent.
  on("input", ({ target }) => {
    const form = target.closest("#dialog-form");
    if (!form?.querySelector("[data-previews]")) return;
    for (const errors of form.querySelectorAll("ul.errorlist")) errors.remove();
    for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
    refusal.hidden = true;
  });

  // A panel that refreshes itself leaves alone what has not changed, and so the focus too.
  on("htmx:oobBeforeSwap", ({ detail }) => {
    detail.shouldSwap = !detail.target.isEqualNode(detail.fragment.firstElementChild ?? detail.fragment);
  });

  on("htmx:afterSwap", ({ target }) => {
    if (target.id !== "dialog-body") return;
    if (dialog.open && target.querySelector("[data-stays-open] :focus")) return;
    if (!dialog.open) dialog.showModal();
    const form = target.querySelector("[data-takes-focus]");
    const first = form?.querySelector("input:not([type=hidden], [type=checkbox], [type=radio]), textarea");
    (target.querySelector("[aria-invalid=true]") ?? target.querySelector("[autofocus]") ?? first ?? target.querySelector("button")).focus();
  });

  dialog.addEventListener("close", () => {
    if (!dialog.open) document.getElementById("dialog-body").replaceChildren();
    document.body.append(refusal);
  });

  on("click", ({ target }) => {
    const typed = dialog.querySelector("#dialog-form");
    if (target === dialog && !typed) dialog.close();
    if (target.matches("[data-dismisses]")) target.parentElement.remove();
  });
})();
