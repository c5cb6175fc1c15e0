// Listens to the whole page, so that what the server sends later needs no setting up.

import { followAddress } from "./address.js";
import { closeOnBackdrop } from "./backdrop.js";
import { copy } from "./clipboard.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { fillFrom, offerUndo, rebase } from "./filling.js";
import { load, openDialog, redraw, sendCommand, sendInTurn, stopDialog, stopRedrawing, upload } from "./forms.js";
import { follow } from "./live.js";
import { handleMaps } from "./map.js";
import { drawPlans, pickPiece } from "./plan.js";
import { savePlayable } from "./playable.js";
import { placeOf, placeProblems, reveal, unfold } from "./problems.js";
import { edit, goToLine, sendParcel, watch } from "./rulebooks.js";
import { drawSamples } from "./samples.js";
import { rememberSecrecy } from "./secrecy.js";
import { forgive } from "./server.js";
import { takeTables } from "./tables.js";
import { tidyMenus } from "./values.js";

const TYPING_MS = 250;
const YEAR_SECONDS = 31_536_000;

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a local network lacks.
  document.cookie = `paravent-${name}=${value}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax${secure}`;
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  remember("theme", dataset.theme);
}

addEventListener("click", ({ target }) => {
  const source = target instanceof Element && target.closest("button[type=button], svg [data-look], .complaint");
  if (!(source instanceof HTMLElement || source instanceof SVGElement)) return;
  const data = source.dataset;
  if (data.do && source instanceof HTMLElement) sendCommand(source);
  else if (data.look) openDialog(source);
  else if (data.playable) savePlayable(data.playable, data.name ?? "");
  else if (data.picks) pickPiece(source, data.picks);
  else if (data.shows) reveal(placeOf(source.closest("form") ?? source, data.shows));
  else if (data.scrollsTo) document.querySelector(data.scrollsTo)?.scrollIntoView();
  else if (data.file) goToLine(data.file, Number(data.line));
  else if (data.copy) copy(source, data.copy);
  else if ("close" in data) source.closest("dialog")?.close();
  else if ("print" in data) print();
  else if ("themeSwitch" in data) switchTheme();
  else if ("dropsDraft" in data && source instanceof HTMLButtonElement && source.form) {
    dropDraft(source.form);
    source.form.reset();
    location.reload();
  } else if (data.lang) {
    remember("lang", data.lang);
    location.reload();
  } else {
    forgive();
    fillFrom(source);
  }
});

addEventListener("drawn", ({ target }) => {
  for (const finish of [drawPlans, offerUndo, placeProblems]) finish(/** @type {ParentNode} */ (target));
});

document.querySelector("[data-do=keep-setup]")?.addEventListener("accepted", () => {
  const status = document.querySelector("[data-accepted]");
  if (status instanceof HTMLElement) status.textContent = status.dataset.accepted ?? "";
});

// The browser can only point at a field that is in sight.
addEventListener("invalid", ({ target }) => target instanceof Element && unfold(target), { capture: true });

// In a box that has its own button, Enter presses that one and not the form's.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  const { dataset, nextElementSibling: button } = event.target;
  if ("enter" in dataset || "side" in dataset) event.preventDefault();
  if ("enter" in dataset && button instanceof HTMLElement) button.click();
  if ("side" in dataset) event.target.dispatchEvent(new Event("change", { bubbles: true }));
});

let typing = 0;

addEventListener("submit", (event) => {
  event.preventDefault();
  clearTimeout(typing);
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.look) openDialog(form);
  else if ("inAddress" in form.dataset) followAddress(form);
  else if (event.submitter?.dataset.do) sendCommand(event.submitter);
  else if ("atOnce" in form.dataset) sendInTurn(form);
  else if (form.dataset.do) sendCommand(form);
  else redraw(form);
});

// On its way down, since a form with a script of its own stops the event.
addEventListener(
  "input",
  ({ target }) => {
    if (!(target instanceof Element)) return;
    target.closest(".field[data-key]")?.setAttribute("data-given", "");
    keepDraft(target);
  },
  { capture: true },
);

addEventListener("input", ({ target }) => {
  if (!(target instanceof Element) || target.matches("[data-enter], [data-side]")) return;
  const [form, menus, basis] = [target.closest("form"), target.closest(".menus"), target.closest("[data-basis]")];
  clearTimeout(typing);
  if (!form) return;
  if (menus) tidyMenus(menus);
  if (basis && form.dataset.drafts) return rebase(form, basis);
  form.querySelector("[data-accepted]")?.replaceChildren();
  if (form.dataset.drafts) stopRedrawing(form);
  form.querySelector(".outlook")?.setAttribute("aria-busy", "true");
  const draw = "inAddress" in form.dataset ? followAddress : redraw;
  typing = window.setTimeout(() => draw(form), target.matches("select, [type=radio]") ? 0 : TYPING_MS);
});

addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.upload) upload(target);
  else if (target instanceof HTMLInputElement && "parcel" in target.dataset) sendParcel(target);
  else if (target instanceof Element) {
    const form = target.closest("form[data-at-once]");
    if (form instanceof HTMLFormElement) sendInTurn(form);
  }
});

document.getElementById("dialog")?.addEventListener("close", stopDialog);

const [newTable, editor, version] = ["new-table", "editor", "version"].map((id) => document.getElementById(id));
if (newTable instanceof HTMLFormElement) takeTables(newTable);
if (version instanceof HTMLInputElement) watch(version);
for (const date of document.querySelectorAll("[data-time]")) {
  const when = new Date(1000 * Number(date.getAttribute("data-time")));
  date.textContent = when.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  const asker = date.closest("li")?.querySelector("[data-confirm]");
  if (asker instanceof HTMLElement) asker.dataset.confirm = asker.dataset.confirm?.replace("{time}", date.textContent);
}
closeOnBackdrop(/** @type {HTMLDialogElement} */ (document.getElementById("dialog")));
rememberSecrecy();
load(document);
if (editor instanceof HTMLFormElement) edit(editor);
const board = document.getElementById("board");
if (board) handleMaps(board);
drawSamples();
if ("live" in document.body.dataset) follow();
