// Follows the table. Each connection starts with the whole page, so catching up is only connecting again.

import { arrange, morphChildren, parse } from "./morph.js";
import { base } from "./server.js";

/** The server says something every ten seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = 1_000;

/** @type {EventSource | undefined} */
let source;
let timer = 0;

export function follow() {
  for (const name of ["visibilitychange", "online", "pageshow"]) addEventListener(name, connect);
  addEventListener("pagehide", () => source?.close());
  connect();
  showActivePiece();
}

function connect() {
  source?.close();
  clearTimeout(timer);
  // A browser allows only six connections to a server, so a hidden tab gives its own back.
  if (document.hidden) return;
  const page = encodeURIComponent(location.pathname.slice(base.length));
  source = new EventSource(`${base}/events?page=${page}`);
  source.onmessage = (event) => {
    expect(SILENCE_MS, false);
    update(JSON.parse(event.data));
  };
  source.onerror = () => {
    source?.close();
    expect(RETRY_MS, true);
    // A link that was revoked while this phone slept will never connect: the page itself says why.
    fetch(location.href, { method: "HEAD" }).then(
      (response) => response.status === 404 && location.reload(),
      () => {},
    );
  };
  source.addEventListener("gone", () => location.reload());
  timer = window.setTimeout(connect, SILENCE_MS);
}

/**
 * @param {number} wait
 * @param {boolean} isOffline
 */
function expect(wait, isOffline) {
  clearTimeout(timer);
  timer = window.setTimeout(connect, wait);
  document.getElementById("offline")?.toggleAttribute("hidden", !isOffline);
}

/** @param {Record<string, [string, string?][]>} regions */
function update(regions) {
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
  if (hadFocus && document.activeElement === document.body) focusPrompt();
  if ("board" in regions) showActivePiece();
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

function showActivePiece() {
  const map = document.querySelector(".stage .map");
  const piece = map?.querySelector(".piece.active");
  if (!map || !(piece instanceof SVGGElement)) return;
  // Where the piece is going, and not where it is as it glides there.
  const { e: x, f: y } = piece.transform.baseVal.getItem(0).matrix;
  const scale = map.scrollWidth / Number(piece.ownerSVGElement?.getAttribute("width"));
  map.scrollTo(x * scale - map.clientWidth / 2, y * scale - map.clientHeight / 2);
}
