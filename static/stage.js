// The big screen: nobody can scroll it, so each part is made to fit, and great moments get a banner.
(() => {
  "use strict";

  const live = () => document.getElementById("live");

  // Fitting

  const ZOOM = { most: 1.5, least: 0.4, step: 0.05 };

  function fit() {
    for (const box of document.querySelectorAll("[data-fits]")) {
      const most = box.matches(".spotlight") ? 1 : ZOOM.most;
      for (let zoom = most; zoom >= ZOOM.least; zoom -= ZOOM.step) {
        // On the page and not in the frame, whose attributes each new frame resets.
        document.body.style.setProperty(`--${box.classList[0]}`, zoom.toFixed(2));
        if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
      }
    }
  }

  // Banners

  const SHOWN_FOR = 2600; // milliseconds
  const MOST_WAITING = 3;
  const banner = document.getElementById("banner");
  const place = () => ({ scene: live().dataset.scene, step: Number(live().dataset.step) });
  let seen = place();
  let waiting = [];
  let wasAway = false;

  function showNext() {
    const next = waiting.shift();
    banner.hidden = !next;
    banner.replaceChildren(...(next ? [next] : []));
    if (next) setTimeout(showNext, SHOWN_FOR);
  }

  function announce() {
    const now = place();
    const goesOn = now.scene === seen.scene && now.step >= seen.step && !wasAway;
    const news = [...live().querySelectorAll("[data-banner]")].filter((each) => each.dataset.banner > seen.step);
    waiting = goesOn ? [...waiting, ...news.map((each) => each.cloneNode(true))].slice(-MOST_WAITING) : [];
    seen = now;
    if (banner.hidden) showNext();
  }

  document.addEventListener("tabletop:before-frame", () => {
    wasAway = document.documentElement.dataset.connection === "lost";
  });
  document.addEventListener("tabletop:frame", () => {
    fit();
    announce();
  });
  addEventListener("resize", fit);
  fit();
})();
