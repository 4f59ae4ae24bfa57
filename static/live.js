// Keeps #live current, or says that it may not be. docs/staying-current.md tells how.
(() => {
  "use strict";

  document.documentElement.dataset.live = "on"; // or old-browsers.js takes over

  const socketPath = document.body.dataset.socket;
  if (!socketPath) return;

  // Milliseconds. The server sends a heartbeat every 750.
  const QUIET = 1500; // of silence, before the socket is given up
  const HEAD_START = 250; // that a new socket has over a poll, which costs the server more
  const POLL_EVERY = 750;
  const REDIAL_EVERY = 1000;
  const BEAT_EVERY = 2500;
  const GIVE_UP = 4000; // on a poll, or on a socket that has never answered
  const LOST = 7000; // without proof of being current, before saying so

  const root = document.documentElement;
  const now = () => Math.round(performance.now());
  const since = (time) => now() - time;
  const live = () => document.getElementById("live");

  // Frames

  let shownAt = 0;
  let shownHtml = null;

  function parse(html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    return template.content.getElementById("live");
  }

  // Above zero if the frame is newer than the one on show. A blank frame has no stamp.
  function lead(frame) {
    const [next, shown] = [frame, live()].map((node) => node.dataset.stamp?.split("."));
    if (!next || !shown) return 1;
    return next[0] - shown[0] || next[1] - shown[1];
  }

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

  function morph(frame) {
    const controls = [...live().querySelectorAll("input, textarea, select")];
    const edits = new Map(controls.map((control) => [control, editOf(control)]));
    const menus = controls.filter((control) => edits.get(control) === "choice");
    const choices = menus.map((menu) => [menu, menu.value]);
    const mayUpdate = (name, node) => name !== "open" && name !== edits.get(node);
    Idiomorph.morph(live(), frame, { callbacks: { beforeAttributeUpdated: mayUpdate } });
    // By value, since the options may have moved.
    for (const [menu, value] of choices) {
      if ([...menu.options].some((option) => option.value === value)) menu.value = value;
    }
  }

  function show(frame, html) {
    shownAt = now();
    if (html === shownHtml) return;
    shownHtml = html;
    document.dispatchEvent(new CustomEvent("tabletop:before-frame"));
    morph(frame);
    document.dispatchEvent(new CustomEvent("tabletop:frame"));
  }

  // The connection

  let socket = null;
  let provenAt = now(); // the page is known to have been current at this time
  let heardAt = now();
  let dialledAt = -Infinity;
  let polledAt = -Infinity;
  let beatAt = -Infinity;
  let doubtedAt = null; // when a frame came that was older than the one on show

  const isClosed = () => root.dataset.connection === "closed";

  function announce(state) {
    if (isClosed() || root.dataset.connection === state) return;
    root.dataset.connection = state;
    const banner = document.getElementById("connection");
    banner.textContent = banner.dataset[state] ?? "";
    banner.hidden = !banner.textContent;
  }

  function prove(time) {
    provenAt = Math.max(provenAt, time);
    if (since(provenAt) < LOST) announce("live");
  }

  function hangUp() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function dial(query = "") {
    hangUp();
    dialledAt = now();
    beatAt = -Infinity;
    socket = new WebSocket(location.origin.replace("http", "ws") + socketPath + query);
    socket.onmessage = ({ data }) => hear(data);
    socket.onclose = () => {
      socket = null;
      heardAt = -Infinity;
      watch();
    };
  }

  function hear(message) {
    heardAt = now();
    // Sent from here, since a hidden tab's timers may run only once a minute.
    if (since(beatAt) > BEAT_EVERY && socket.readyState === WebSocket.OPEN) {
      beatAt = now();
      socket.send(`beat ${beatAt}`);
    }
    if (message.startsWith("beat ")) return prove(Number(message.slice(5)));
    const frame = parse(message);
    // An older frame is late, unless a backup was restored. A poll tells which.
    if (lead(frame) < 0) doubtedAt = now();
    else show(frame, message);
    prove(dialledAt);
  }

  async function poll() {
    const askedAt = (polledAt = now());
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), GIVE_UP);
    let response, html;
    try {
      const headers = { "HX-Request": "true" };
      response = await fetch(location.href, { headers, cache: "no-store", signal: timeout.signal });
      html = await response.text();
    } catch {
      return;
    }
    // A proxy or a hotel's sign-in page may refuse too, but not with Tabletop's headers.
    const isOurs = response.headers.has("Content-Security-Policy");
    if (isOurs && [403, 404].includes(response.status)) return close();
    const frame = response.ok && parse(html);
    if (!frame || isClosed()) return;
    // What was asked for after the last frame came cannot be late, whatever its stamp.
    if (askedAt > shownAt || lead(frame) > 0) show(frame, html);
    prove(askedAt);
    if (askedAt >= doubtedAt) doubtedAt = null;
  }

  function close() {
    hangUp();
    const blank = '<div id="live"></div>';
    show(parse(blank), blank);
    announce("closed");
  }

  function watch() {
    if (isClosed()) return;
    const isLost = since(provenAt) > LOST;
    const isQuiet = isLost || since(heardAt) > QUIET;
    const hasAnswered = heardAt > dialledAt;
    const isSpent = !socket || (hasAnswered ? isQuiet : since(dialledAt) > GIVE_UP);
    if (isLost) announce("lost");
    if (isSpent && since(dialledAt) > REDIAL_EVERY) dial();
    const needsPoll = doubtedAt !== null || (isQuiet && since(dialledAt) >= HEAD_START);
    if (needsPoll && since(polledAt) >= POLL_EVERY) poll();
  }

  function wake() {
    if (document.hidden || isClosed()) return;
    stayAwake();
    // The page's clock may have stood still, so nothing heard before now counts.
    hangUp();
    heardAt = dialledAt = -Infinity;
  }

  function stayAwake() {
    navigator.wakeLock?.request("screen").catch(() => {});
  }

  document.addEventListener("tabletop:answer", ({ detail: html }) => {
    const frame = parse(html);
    if (frame && !isClosed() && lead(frame) > 0) show(frame, html);
  });
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("resume", wake);
  window.addEventListener("online", wake);
  stayAwake();
  setInterval(watch, 125);
  dial(`?stamp=${live().dataset.stamp}`);
})();
