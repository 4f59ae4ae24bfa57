// Nobody can scroll a TV, so its type is as large as the scene allows.
(() => {
  "use strict";

  const root = document.documentElement;

  function fit() {
    for (let size = Math.min(innerHeight / 27, innerWidth / 48); size >= 14; size -= 1) {
      root.style.fontSize = `${size}px`;
      if (root.scrollHeight <= innerHeight + 1) return;
    }
  }

  document.addEventListener("tabletop:frame", fit);
  window.addEventListener("resize", fit);
  fit();
})();
