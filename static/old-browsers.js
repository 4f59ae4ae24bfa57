// What a screen that nobody tends needs in any browser. It asks again for a picture that failed and,
// where live.js cannot run, as on many TVs, it reloads the page whenever that has changed.
// It is ES5, and must stay so: one newer word and those browsers skip the whole file.
(function () {
  "use strict";

  var ASK_EVERY = 2000; // milliseconds
  var GIVE_UP = 4000;
  var RETRY_AFTER = 3000;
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

  function retry(picture) {
    setTimeout(function () {
      var isWanted = root.contains(picture) && root.getAttribute("data-connection") !== "closed";
      if (isWanted) picture.setAttribute("src", picture.getAttribute("src"));
    }, RETRY_AFTER);
  }

  document.addEventListener("error", function (event) {
    if (event.target.tagName === "IMG" && document.getElementById("live").contains(event.target)) retry(event.target);
  }, true);
  // Some may have failed before this script ran.
  [].forEach.call(document.querySelectorAll("#live img"), function (picture) {
    if (picture.complete && !picture.naturalWidth) retry(picture);
  });

  // Deferred scripts have run by then.
  document.addEventListener("DOMContentLoaded", function () {
    var isLive = root.getAttribute("data-live") === "on";
    if (!isLive && document.body.getAttribute("data-socket")) setTimeout(ask, ASK_EVERY);
  });
})();
