// Lets a picture be dropped or pasted into its field, or dropped on a dashboard's card.
(() => {
  "use strict";

  const root = document.documentElement;
  if (root.dataset.pictures) return; // Each dialog brings this script again.
  root.dataset.pictures = "on";

  const on = (name, handle) => document.addEventListener(name, handle);
  const field = () => document.querySelector(".picture-input");
  const isText = (target) => target.matches?.("textarea, input:not([type=file], [type=radio], [type=checkbox])");

  // The field

  function put(box, file) {
    if (!file) return say(box, box.dataset.noFile);
    const input = box.querySelector("[type=file]");
    const carrier = new DataTransfer();
    carrier.items.add(file);
    input.files = carrier.files;
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
    return input.files.length > 0;
  }

  function say(box, fault) {
    box.querySelector(".picture-fault").textContent = fault;
    box.closest("form").querySelector("[data-picture-errors]")?.remove();
  }

  function preview(box, file) {
    const image = box.querySelector("img");
    image.dataset.stored ??= image.getAttribute("src") ?? "";
    image.onload = image.onerror = ({ type }) => (image.hidden = type === "error");
    if (!file) return void (image.src = image.dataset.stored);
    const reader = new FileReader(); // The content policy allows data: pictures, and no blob: ones.
    reader.onload = () => (image.src = reader.result);
    reader.readAsDataURL(file);
  }

  on("change", ({ target: input }) => {
    const box = input.closest(".picture-input");
    if (!box || input.type !== "file") return;
    // Said here, since sending it would take long, and the largest never reach the form.
    const isTooLarge = input.files[0]?.size > Number(box.dataset.mostBytes);
    if (isTooLarge) input.value = "";
    say(box, isTooLarge ? box.dataset.tooLarge : "");
    preview(box, input.files[0]);
    const clear = box.querySelector("[type=checkbox]");
    if (clear) clear.checked = false;
  });

  on("paste", (event) => {
    const { files, types } = event.clipboardData;
    // A word processor copies its text with a picture of that text.
    if (!field() || !files.length || (isText(event.target) && types.includes("text/plain"))) return;
    event.preventDefault();
    put(field(), files[0]);
  });

  // Drops

  let isFromThisPage = false; // such as a card's own portrait, moved by a slip of the hand
  let marked = null;

  function placeFor(target) {
    if (isFromThisPage) return null;
    if (document.querySelector("dialog[open]")) return field();
    return target.closest?.(".picture-input, .dashboard [id^=person-]");
  }

  function mark(place) {
    marked?.removeAttribute("data-takes-drop");
    marked = place;
    marked?.setAttribute("data-takes-drop", "");
  }

  // A browser would open these in place of the page.
  function wouldNavigate({ dataTransfer: { types }, target }) {
    if (target.type === "file" && !target.closest(".picture-input")) return false;
    return types.includes("Files") || (types.includes("text/uri-list") && !isText(target));
  }

  // Through the card's dialog, which stays open if the file is refused.
  async function sendFor(card, file) {
    const address = `${location.pathname}portrait/${card.id.replace("person-", "")}/`;
    await htmx.ajax("GET", address, { source: card, target: "#dialog-body" }).catch(() => {});
    const form = document.querySelector(`#dialog-form[action="${address}"]`);
    if (!form || !put(field(), file)) return;
    htmx.process(form);
    form.querySelector("button").click();
  }

  on("dragstart", () => (isFromThisPage = true));
  on("dragend", () => (isFromThisPage = false));
  on("pointermove", () => (isFromThisPage = false)); // A frame may have removed what was dragged.
  on("dragleave", () => mark(null));

  on("dragover", (event) => {
    if (!wouldNavigate(event)) return;
    event.preventDefault();
    mark(placeFor(event.target));
  });

  on("drop", (event) => {
    mark(null);
    if (!wouldNavigate(event)) return;
    event.preventDefault();
    const place = placeFor(event.target);
    if (place) (place === field() ? put : sendFor)(place, event.dataTransfer.files[0]);
  });
})();
