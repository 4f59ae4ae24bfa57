// Where live.js cannot run, as on many TVs, this reloads the page whenever it has changed.
// It is ES5, and must stay so: one newer word and those browsers skip the whole file.
(function () {
  "use strict";

  var ASK_EVERY = 2000; // milliseconds
  var GIVE_UP = 4000;
  var root = document.documentElement;

  function stampIn(html) {
    var found = /data-stamp="([^"]*)"/.exec(html);
    return found && found[1];
  }

  function announce(state) {
    var banner = document.getElementById("connection");
    root.setAttribute("data-connection", state);
    banner.textContent = banner.getAttribute("data-" + state) || "";
    banner.hidden = !banner.textContent;
  }

  function isTyping() {
    var field = document.activeElement;
    return field && /^(text|textarea|number|search)$/.test(field.type) && field.value !== field.defaultValue;
  }

  // It asks first, since a reload while the server is away ends on an error page for good.
  function ask() {
    var request = new XMLHttpRequest();
    request.open("GET", location.href);
    request.setRequestHeader("HX-Request", "true");
    request.setRequestHeader("Cache-Control", "no-cache");
    request.timeout = GIVE_UP;
    request.onloadend = function () {
      setTimeout(ask, ASK_EVERY);
      follow(request);
    };
    request.send();
  }

  function follow(answer) {
    // A proxy or a hotel's sign-in page may answer too, but not with Tabletop's headers.
    var isOurs = answer.getResponseHeader("Content-Security-Policy");
    if (!isOurs || [200, 403, 404].indexOf(answer.status) < 0) return announce("lost");
    var shown = document.getElementById("live").getAttribute("data-stamp");
    if (stampIn(answer.responseText) === shown) return announce("live");
    if (isTyping()) return announce("behind");
    location.reload();
  }

  // Deferred scripts have run by then. Idiomorph needs a newer browser than live.js does.
  document.addEventListener("DOMContentLoaded", function () {
    var isLive = root.getAttribute("data-live") === "on" && typeof Idiomorph !== "undefined";
    if (!isLive && document.body.getAttribute("data-socket")) setTimeout(ask, ASK_EVERY);
  });
})();
