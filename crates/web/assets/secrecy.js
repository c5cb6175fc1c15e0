// "In secret" is one switch for all the forms that roll again and again, and stays as it was left from page to page.

import { base } from "./server.js";

const SWITCHES = "form[data-keeps] input[name=secret]";
const KEY = `secret ${base}`;

function restore() {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(SWITCHES))) {
    input.checked = sessionStorage.getItem(KEY) === "true";
  }
}

export function rememberSecrecy() {
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.matches(SWITCHES))) return;
    sessionStorage.setItem(KEY, String(target.checked));
    restore();
  });
  // After Back, the browser puts the page's controls as they were on that page.
  addEventListener("pageshow", restore);
  restore();
}
