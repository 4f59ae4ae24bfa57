// Shows one part of a scene's page at a time. The others stay in the form, and are sent with it.
(() => {
  "use strict";

  const bar = document.querySelector(".tabs");
  const tabs = [...bar.children];
  const partOf = (tab) => document.querySelector(tab.hash);
  const errorIn = (tab) => partOf(tab).querySelector(".errorlist");
  // The address would not do: a redirect would carry its fragment on to the dashboard.
  const MEMORY = `tabletop-part ${location.pathname}`;

  function show(chosen) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      partOf(tab).hidden = tab !== chosen;
    }
    sessionStorage.setItem(MEMORY, chosen.hash);
  }

  function choose(tab) {
    show(tab);
    tab.focus();
    // The bar sticks, so the page may be scrolled past the start of the new part.
    if (partOf(tab).getBoundingClientRect().top < bar.offsetHeight) partOf(tab).scrollIntoView();
  }

  // A reason at the top of the page comes first, since saving again would overrule it.
  function pointOut(error) {
    const reason = document.querySelector(".errornote + .errorlist");
    const field = error?.parentElement.querySelector("[aria-invalid]:enabled");
    const target = reason ?? field ?? error;
    if (!target) return;
    if (target !== field) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    (reason ?? error).scrollIntoView({ block: "center", inline: "center" });
  }

  bar.setAttribute("role", "tablist");
  bar.setAttribute("aria-label", bar.dataset.label);
  for (const tab of tabs) {
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-controls", partOf(tab).id);
    partOf(tab).setAttribute("role", "tabpanel");
    tab.addEventListener("click", (event) => {
      event.preventDefault();
      choose(tab);
    });
    // A picture can be pasted from anywhere on the page, and must not arrive unseen.
    partOf(tab).addEventListener("input", () => partOf(tab).hidden && choose(tab));
  }

  bar.addEventListener("keydown", (event) => {
    const at = tabs.indexOf(event.target);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1, " ": at }[event.key];
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(tabs.at(next % tabs.length));
  });

  const wanted = location.hash || sessionStorage.getItem(MEMORY);
  const inHand = tabs.find((tab) => tab.hash === wanted) ?? tabs[0];
  const first = [inHand, ...tabs].find(errorIn) ?? inHand;
  show(first);
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  document.addEventListener("DOMContentLoaded", () => pointOut(errorIn(first)));
})();
