// Shows the page that the fragment names, in place of the one before it, as a browser would from a server.

import { download } from "./downloads.js";
import { handOver, isAnothers, noteHolder } from "./holder.js";
import { ask, tokenIn } from "./host.js";
import { fragmentOf, resolve, scopeOf } from "./scope.js";
import { trialOf } from "./trials.js";

/** @typedef {import("./core-worker.js").Reply} Reply */
/** @typedef {{ shown: string }} Entry What the history holds of a page that was shown. A link shows its table's page. */

/** @type {Map<string, Promise<CSSStyleSheet>>} */
const styles = new Map();
/** @type {Map<string, number>} */
const scrolls = new Map();
let [visit, loading] = [new AbortController(), new AbortController()];
/** @type {URL | undefined} */
let current;
let [hasAddress, hasHistory] = [true, true];

/**
 * @param {string} [first] the page of a playable file, which leaves its address alone, and in a frame the blog's history too
 */
export function showPages(first) {
  hasAddress = first === undefined;
  hasHistory = hasAddress || window === top;
  if (hasHistory) addEventListener("popstate", followHistory);
  return first ? open(resolve(first) ?? undefined, "none") : followHistory();
}

function followHistory() {
  const shown = resolve(/** @type {Entry | null} */ (history.state)?.shown ?? "#/");
  if (!hasAddress) return open(shown, "none");
  const typed = resolve(location.hash.startsWith("#/") ? location.hash : "#/");
  const isLink = typed?.pathname.startsWith("/link/");
  const token = tokenIn(shown?.pathname ?? "");
  return open(isLink && token && trialOf(token) ? shown : typed, "none");
}

/**
 * @param {URL} address
 * @param {AbortSignal} signal
 */
function get({ pathname, search }, signal) {
  return ask({ path: pathname, query: search.slice(1) }, signal);
}

/**
 * @param {URL | null | undefined} asked
 * @param {"push" | "replace" | "none"} how what becomes of the address bar
 * @returns {Promise<void>}
 */
async function open(asked, how) {
  let address = asked ?? /** @type {URL} */ (resolve("/"));
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  document.documentElement.ariaBusy = "true";
  try {
    let reply = await get(address, signal);
    if (address.pathname.startsWith("/link/") && !reply.isRefusal) {
      address = resolve(textOf(reply)) ?? address;
      reply = await get(address, signal);
    }
    if (reply.name) return download(reply.name, reply.body);
    const page = new DOMParser().parseFromString(textOf(reply), "text/html");
    const [sheets, token] = [await takeStyles(page), tokenIn(address.pathname) ?? ""];
    signal.throwIfAborted();
    if (isAnothers(page, token)) return open(resolve(`/t/${token}/curtain`), how === "push" ? how : "replace");
    noteHolder(page, token);
    if (current) scrolls.set(current.href, scrollY);
    record(address, address.href === current?.href && how === "push" ? "replace" : how);
    show(page, sheets, address, how === "none" ? scrolls.get(address.href) : undefined);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    if (!signal.aborted) document.documentElement.ariaBusy = null;
  }
}

/** @param {Reply} reply */
function textOf(reply) {
  return new TextDecoder().decode(reply.body);
}

/**
 * @param {URL} address
 * @param {"push" | "replace" | "none"} how
 */
function record(address, how) {
  const shown = fragmentOf(address);
  current = address;
  const inBar = hasAddress && how !== "none" ? shown : null;
  if (hasHistory) history[how === "push" ? "pushState" : "replaceState"]({ shown }, "", inBar);
}

/**
 * The page's own links to styles and scripts lead nowhere here.
 * @param {Document} page
 */
function takeStyles(page) {
  const links = [...page.querySelectorAll("link[rel=stylesheet]")];
  for (const element of [...links, ...page.querySelectorAll("script, noscript")]) element.remove();
  const read = async (/** @type {string} */ path) =>
    new CSSStyleSheet().replace(textOf(await ask({ path, query: "" }, new AbortController().signal)));
  const sheets = links.map((link) => {
    const path = link.getAttribute("href")?.slice(1) ?? "";
    const sheet = styles.get(path) ?? read(path);
    styles.set(path, sheet);
    return sheet;
  });
  return Promise.all(sheets);
}

/**
 * @param {Document} page
 * @param {CSSStyleSheet[]} sheets
 * @param {URL} address
 * @param {number} [scroll] where it was left
 */
function show(page, sheets, address, scroll) {
  visit.abort();
  visit = new AbortController();
  const ended = visit.signal;
  document.adoptedStyleSheets = sheets;
  document.documentElement.replaceWith(page.documentElement);
  scrollTo(0, scroll ?? 0);
  if (scroll === undefined) reveal(address.hash);
  /** @type {import("./scope.js").Visit} */
  const own = {
    address,
    ended,
    go: (next) => ended.aborted || open(next, "push"),
    rename(next) {
      own.address = next;
      record(next, "replace");
    },
    // A real reload also brings a new version of the site, but a file would start again.
    reload: () => ended.aborted || (hasAddress ? location.reload() : open(own.address, "none")),
  };
  PARAVENT_PAGE(scopeOf(own));
  // After the page's own listeners, which may have something to do first.
  addEventListener("click", followLink, { signal: ended });
  dispatchEvent(new PageTransitionEvent("pageshow"));
  /** @type {HTMLElement | null} */ (document.querySelector("[autofocus]"))?.focus();
}

/** @param {MouseEvent} event */
async function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (link.href.startsWith("data:image/png")) {
    event.preventDefault();
    return download(link.download, await (await fetch(link.href)).blob());
  }
  const address = resolve(link.getAttribute("href") ?? "", current);
  if (!address) return;
  const isWithinPage = /^#(?!\/)/.test(link.getAttribute("href") ?? "");
  const wantsTab = link.target === "_blank" || event.ctrlKey || event.metaKey || event.shiftKey;
  // Another tab would not have a table that came from a link.
  const canLeave = hasAddress && !link.hasAttribute("download") && !trialOf(tokenIn(address.pathname) ?? "");
  if (wantsTab && canLeave && !isWithinPage) return;
  event.preventDefault();
  if (link.closest("#curtain")) handOver(tokenIn(address.pathname) ?? "");
  if (isWithinPage) reveal(address.hash);
  else open(address, "push");
}

/** @param {string} hash */
function reveal(hash) {
  const place = document.getElementById(hash.slice(1));
  if (place && place.tabIndex < 0) place.tabIndex = -1;
  place?.focus({ preventScroll: true });
  place?.scrollIntoView();
}
