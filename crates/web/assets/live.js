// Follows the table. Each connection starts with the whole page, so catching up is only connecting again.

import { fitMaps } from "./map.js";
import { arrange, morphChildren, parse } from "./morph.js";
import { abandonRequests, base, problemIn, setSilent } from "./server.js";
import { noticeTurn } from "./turn.js";

// Waits are counted in ticks, so that time spent behind a question or a print dialog is not taken for silence.
const TICK_MS = 1_000;
/** The server says something every two seconds. */
const SILENCE_TICKS = 5;
/** The whole page can be slow to come on a weak network. */
const FIRST_UPDATE_TICKS = 15;
const RETRY_TICKS = 1;
/** The table is closed to the network, or has had too many requests. */
const PASSING_REFUSALS = [421, 429];

/** A tap this soon after someone else has answered was aimed at the question before. */
const LATE_TAP_MS = 800;

let lateTaps = 0;
/** @type {EventSource | undefined} */
let source;
let check = new AbortController();
let ticksLeft = 0;

export function follow() {
  for (const name of ["visibilitychange", "online", "pageshow"]) addEventListener(name, connect);
  addEventListener("pagehide", disconnect);
  setInterval(tick, TICK_MS);
  connect();
}

/**
 * Stops listening first: an action may have removed this page, and a reload would then cancel the move.
 * @param {string} address
 */
export function goTo(address) {
  disconnect();
  location.assign(address);
}

function tick() {
  if (document.hidden || --ticksLeft > 0) return;
  if (source) {
    setSilent(true);
    giveUp();
  }
  connect();
}

function disconnect() {
  source?.close();
  source = undefined;
  check.abort();
  ticksLeft = SILENCE_TICKS;
}

function connect() {
  disconnect();
  // A browser allows only six connections to a server, so a hidden tab gives its own back.
  if (document.hidden) return;
  const page = encodeURIComponent(location.pathname.slice(base.length));
  let wasOpen = false;
  source = new EventSource(`${base}/events?page=${page}`);
  source.onopen = () => {
    wasOpen = true;
    ticksLeft = FIRST_UPDATE_TICKS;
    setSilent(false);
  };
  source.onmessage = (event) => {
    ticksLeft = SILENCE_TICKS;
    showWarning(false);
    update(JSON.parse(event.data));
  };
  source.onerror = () => recover(wasOpen);
}

/**
 * A stream does not say why it ended, so this asks for the page.
 * @param {boolean} wasOpen
 */
async function recover(wasOpen) {
  disconnect();
  check = new AbortController();
  const { signal } = check;
  const response = await fetch(location.href, { signal }).catch(() => null);
  const isFromTable = response?.ok || problemIn((await response?.text().catch(() => "")) ?? "");
  if (signal.aborted) return;
  ticksLeft = RETRY_TICKS;
  setSilent(false);
  if (!response || !isFromTable) giveUp();
  else if (response.ok || PASSING_REFUSALS.includes(response.status)) showWarning(!wasOpen);
  // The link or the page is gone, and a reload says so. If our own action removed it, its answer says where to go.
  else if (!document.body.classList.contains("busy")) location.reload();
}

function giveUp() {
  showWarning(true);
  abandonRequests();
}

/** @param {boolean} isShown */
function showWarning(isShown) {
  document.getElementById("offline")?.toggleAttribute("hidden", !isShown);
}

/** @param {Record<string, [string, string?][]>} regions */
function update(regions) {
  const [before, wasAsked] = [position(), document.querySelector("#prompt button:enabled") !== null];
  const hadFocus = document.getElementById("prompt")?.contains(document.activeElement);
  for (const [name, parts] of Object.entries(regions)) {
    const region = document.getElementById(name);
    if (!region) continue;
    const known = new Map([...region.children].map((part) => [part.getAttribute("data-part"), part]));
    const elements = parts.map(([id, html]) => {
      const part = known.get(id) ?? newPart(id);
      if (html !== undefined) morphChildren(part, parse(html));
      return part;
    });
    arrange(region, elements);
  }
  if ("name" in regions)
    document.title = document.querySelector("#name [data-title]")?.getAttribute("data-title") ?? "";
  if (hadFocus && document.activeElement === document.body) focusPrompt();
  if ("board" in regions) fitMaps();
  if (wasAsked && position() !== before && !document.body.classList.contains("busy")) ignoreLateTaps();
  noticeTurn();
}

function position() {
  return document.getElementById("at")?.getAttribute("value");
}

function ignoreLateTaps() {
  const { classList } = document.body;
  classList.add("moved-on");
  clearTimeout(lateTaps);
  lateTaps = window.setTimeout(() => classList.remove("moved-on"), LATE_TAP_MS);
}

/** @param {string} id */
function newPart(id) {
  const part = document.createElement("div");
  part.dataset.part = id;
  part.className = "new";
  return part;
}

/** Someone who plays by keyboard goes on from the next question. */
function focusPrompt() {
  const next =
    document.querySelector("#prompt .usual:enabled") ??
    document.querySelector("#prompt :is(input:not([type=hidden]), button):enabled");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
