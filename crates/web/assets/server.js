// Requests to the server, which answers with an address, some HTML, or a problem to show.

import { parse } from "./morph.js";

const PATIENCE_MS = 60_000;
const COMPLAINT_MS = 10_000;

export const base = document.body.dataset.base ?? "";

/**
 * @param {string} path
 * @param {BodyInit} body
 * @param {AbortSignal} [signal]
 */
export function post(path, body, signal = AbortSignal.timeout(PATIENCE_MS)) {
  return request(`${base}/${path}`, { method: "POST", body, signal });
}

/**
 * Gives the answer's text, or null once it has shown why there is none.
 * @param {string} address
 * @param {RequestInit} options
 */
export async function request(address, options) {
  try {
    const response = await fetch(address, options);
    const text = await response.text();
    if (response.ok) return text;
    complain(parse(text).querySelector("div.problem") ?? parse(text));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return null;
    const note = document.createElement("p");
    note.className = "problem";
    note.textContent = document.body.dataset.unreachable ?? "";
    complain(note);
  }
  return null;
}

let timer = 0;

/** @param {Node} problem */
function complain(problem) {
  forgive();
  // An open dialog covers the page's own place for it.
  const place = document.querySelector("dialog[open] .complaint") ?? document.getElementById("complaint");
  place?.append(problem);
  place?.scrollIntoView({ block: "nearest" });
  timer = window.setTimeout(forgive, COMPLAINT_MS);
}

export function forgive() {
  clearTimeout(timer);
  for (const place of document.querySelectorAll(".complaint")) place.replaceChildren();
}
