// Sends what people do. `data-do` names a command; `data-look` a dialog; `data-drafts` and `data-loads` the
// looks that redraw a form when it changes, and when it appears.

import { dropDraft, restorer } from "./drafts.js";
import { goTo } from "./live.js";
import { morphChildren, parse } from "./morph.js";
import { explainRefusal, placeOf, reveal } from "./problems.js";
import { forgive, post } from "./server.js";
import { givenValues, settle } from "./values.js";

/** A second tap sooner than this is the same tap, even if the next question is already under the finger. */
const DOUBLE_TAP_MS = 350;

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
/** The latest redraw of each form, so that a dialog and the page behind it never stop each other's. */
const redraws = /** @type {WeakMap<HTMLFormElement, AbortController>} */ (new WeakMap());
/** The commands of menus that act at once, each sent when the one before it is answered. */
let queue = Promise.resolve();

/**
 * The position that was on screen with `source`. A dialog keeps the one that it opened on.
 * @param {Element} source
 */
function positionOf(source) {
  return source.closest("[data-at]")?.getAttribute("data-at") ?? document.getElementById("at")?.getAttribute("value");
}

/**
 * The values of the form around `source`, then its own.
 * @param {HTMLElement | SVGElement} source
 */
function valuesOf(source) {
  const form = source.closest("form");
  /** @type {Record<string, unknown>} */
  const named = {};
  const data = new FormData(form ?? undefined);
  for (const name of data.keys()) named[name] = data.getAll(name).join(",");
  if (source instanceof HTMLButtonElement && source.name) named[source.name] = source.value;
  const values = [...(form ? givenValues(form) : [])].map(([key, value]) => ({ key, value }));
  return { at: positionOf(source), ...named, ...source.dataset, values };
}

/**
 * Sends a menu's new value after those picked before it. A refused one goes back to what the table has.
 * @param {HTMLFormElement} form
 */
export function sendInTurn(form) {
  const values = valuesOf(form);
  const last = queue.then(async () => {
    document.body.classList.add("busy");
    if ((await post("do", JSON.stringify(values))) === null) form.reset();
    else
      for (const input of form.querySelectorAll("input"))
        [input.defaultValue, input.defaultChecked] = [input.value, input.checked];
    if (queue === last) document.body.classList.remove("busy");
  });
  queue = last;
}

/** @param {HTMLElement} source */
export async function sendCommand(source) {
  const { classList } = document.body;
  if (classList.contains("busy") || (source.dataset.confirm && !confirm(source.dataset.confirm))) return;
  const form = source.closest("form");
  forgive();
  if (form) stopRedrawing(form);
  classList.add("busy");
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  const next = await post(source.dataset.to ?? "do", JSON.stringify(valuesOf(source)));
  const isRenewed = next === null && form !== null && explainRefusal(form);
  // On a phone, the complaint would cover the dice that it is about.
  if (next === null) source.closest("#prompt form")?.scrollIntoView({ block: "center" });
  if (next && form) dropDraft(form);
  if (next && "resets" in source.dataset) for (const other of document.forms) dropDraft(other);
  if (next) goTo(next);
  if (next === "" && form && !source.closest("[data-keeps]")) form.reset();
  if (next === "") dialog.close();
  if (next === "") source.dispatchEvent(new Event("accepted"));
  // The drafts that were dropped are still wanted, if the form stays as it is.
  if (!next && form?.isConnected && (isRenewed || !form.closest("dialog"))) redraw(form);
  await pause;
  classList.remove("busy");
}

/** @param {HTMLElement | SVGElement} source */
export async function openDialog(source) {
  forgive();
  const values = valuesOf(source);
  const html = await post("look", JSON.stringify(values));
  if (html === null) return;
  dialog.dataset.at = values.at ?? "";
  showDialog(html);
  if (source.dataset.focus) reveal(placeOf(dialog, source.dataset.focus));
}

/** @param {string} html */
function showDialog(html) {
  stopDialog();
  dialog.replaceChildren(parse(html));
  if (!dialog.open) dialog.showModal();
  const first =
    dialog.querySelector("[autofocus]") ?? dialog.querySelector("form :is(input:not([type=hidden]), select, button)");
  if (first instanceof HTMLElement && first.checkVisibility()) first.focus();
  load(dialog);
}

/** @param {ParentNode} root */
export async function load(root) {
  root.dispatchEvent(new Event("drawn", { bubbles: true }));
  const form = root.querySelector("form[data-loads], form[data-keeps-draft]");
  if (!(form instanceof HTMLFormElement)) return;
  const restore = restorer(form);
  if (!restore()) return redraw(form, form.dataset.loads ?? "");
  do await redraw(form);
  while (restore());
}

/**
 * What was asked before the last keystroke must not be shown after it.
 * @param {HTMLFormElement} form
 */
export function stopRedrawing(form) {
  redraws.get(form)?.abort();
}

/** The server stops what the dialog asked for, such as an audit. */
export function stopDialog() {
  for (const form of dialog.querySelectorAll("form")) stopRedrawing(form);
}

/**
 * Each look answers with elements that the page already has. Only the latest request counts.
 * @param {HTMLFormElement} form
 * @param {string} [looks]
 * @returns {Promise<void>}
 */
export async function redraw(form, looks = form.dataset.drafts) {
  if (!looks || !form.isConnected) return;
  stopRedrawing(form);
  const controller = new AbortController();
  redraws.set(form, controller);
  const { signal } = controller;
  for (const look of looks.split(" ")) {
    const html = await post("look", JSON.stringify({ ...valuesOf(form), look }), signal);
    const models = [...parse(html ?? "").children].filter(({ id }) => document.getElementById(id));
    if (models.length === 0 || signal.aborted) return;
    for (const model of models) morphChildren(/** @type {Element} */ (document.getElementById(model.id)), model);
    const isUnsettled = settle(form);
    form.dispatchEvent(new Event("drawn", { bubbles: true }));
    if (isUnsettled) return redraw(form, looks);
    form.dispatchEvent(new Event("redrawn"));
  }
}

/** @param {HTMLInputElement} input */
export async function upload(input) {
  const file = input.files?.[0];
  if (!file) return;
  forgive();
  const isPreview = "previews" in input.dataset;
  const query = new URLSearchParams({ name: file.name, as: input.dataset.upload ?? "" });
  const next = await post(`upload${isPreview ? "/preview" : ""}?${query}`, file);
  input.value = "";
  if (next && isPreview) return showDialog(next);
  if (next) location.assign(next);
}
