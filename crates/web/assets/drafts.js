// Keeps what was typed about a procedure until it is used: through a reload, and from its form to the workbench.

import { base } from "./server.js";

/** @param {HTMLFormElement} form */
function keyOf(form) {
  return `draft ${base} ${new FormData(form).get("procedure")}`;
}

/** @param {Element} field */
export function controlsOf(field) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (field.querySelectorAll("input, select, textarea"))];
}

/**
 * @param {HTMLFormElement} form
 * @returns {Record<string, string[]>}
 */
function kept(form) {
  return JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");
}

/** @param {Element} field */
export function keepDraft(field) {
  const form = field.closest("form[data-keeps-draft]");
  if (!(form instanceof HTMLFormElement)) return;
  const texts = controlsOf(field).map((control) => control.value);
  sessionStorage.setItem(keyOf(form), JSON.stringify({ ...kept(form), [field.getAttribute("data-key") ?? ""]: texts }));
}

/** @param {HTMLFormElement} form */
export function dropDraft(form) {
  sessionStorage.removeItem(keyOf(form));
}

/**
 * Says whether there was anything to put back.
 * @param {HTMLFormElement} form
 */
export function restoreDraft(form) {
  const draft = new Map(Object.entries(kept(form)));
  for (const field of form.querySelectorAll(".field[data-key]")) {
    const texts = draft.get(field.getAttribute("data-key") ?? "");
    if (!texts) continue;
    for (const [place, control] of controlsOf(field).entries()) control.value = texts[place] ?? "";
    field.setAttribute("data-given", "");
  }
  return draft.size > 0;
}
