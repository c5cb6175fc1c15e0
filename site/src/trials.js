// The tables that came from links. They stay out of the store, and the latest outlives a reload of its tab.

import { tabStorage } from "./preferences.js";

/** @typedef {import("./store.js").Log} Log */

const KEY = `paravent-trial ${location.pathname}`;

/** @type {Map<string, Log>} */
const trials = new Map(JSON.parse(tabStorage.getItem(KEY) ?? "[]"));

/** @param {string} token */
export function trialOf(token) {
  return [...trials.values()].find((log) => log.tokens.includes(token));
}

export function hasPlayedOnTrial() {
  return [...trials.values()].some((log) => log.last > 1);
}

/** The newest first. */
export function rostersOfTrials() {
  return [...trials.values()].flatMap((log) => (log.tokens.length ? [log.roster] : [])).reverse();
}

/** @param {Log} log */
export function keepTrial(log) {
  trials.set(log.id, log);
  try {
    tabStorage.setItem(KEY, JSON.stringify([[log.id, log]]));
  } catch {
    // An older one must not come back in its place.
    tabStorage.removeItem(KEY);
  }
}

/** @param {Log} log */
export function dropTrial(log) {
  trials.delete(log.id);
  if (new Map(JSON.parse(tabStorage.getItem(KEY) ?? "[]")).has(log.id)) tabStorage.removeItem(KEY);
}
