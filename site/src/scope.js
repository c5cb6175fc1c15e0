// The pages' scripts are written for a server, and for a window that ends with its page. These stand in for both.

import { ask, bell, changesOn, tokenIn } from "./host.js";
import { tabStorage } from "./preferences.js";

/**
 * @typedef {object} Visit One page, from when it is shown until another takes its place.
 * @property {URL} address as a server would have it
 * @property {AbortSignal} ended
 * @property {(address: URL) => void} go
 * @property {(address: URL) => void} rename
 * @property {() => void} reload
 */

/** The same as the server's, which pages count on. */
const HEARTBEAT_MS = 2_000;
const ROOT = "paravent://site/";
/** This very one, which a playable file holds whole. */
const SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript);

/**
 * The page or the file that an address stands for, unless it is not the site's.
 * @param {string} text
 * @param {URL} [from]
 */
export function resolve(text, from = new URL(ROOT)) {
  const [page] = location.href.split("#");
  const own = [`${page}#/`, "#/"].find((start) => text.startsWith(start));
  const address = own ? URL.parse(text.slice(own.length), ROOT) : URL.parse(text, from);
  return address?.href.startsWith(ROOT) ? address : null;
}

/** @param {URL} address */
export function fragmentOf({ pathname, search, hash }) {
  return `#${pathname}${search}${hash}`;
}

/**
 * WebKit may collect the signal of `AbortSignal.any`, and a page's listeners would then outlive it.
 * @param {AbortSignal} first
 * @param {AbortSignal | null} [second]
 */
function either(first, second) {
  if (!second) return first;
  const both = new AbortController();
  for (const signal of [first, second]) {
    if (signal.aborted) both.abort(signal.reason);
    signal.addEventListener("abort", () => both.abort(signal.reason), { signal: both.signal });
  }
  return both.signal;
}

/** @param {Visit} visit */
export function scopeOf(visit) {
  const { ended } = visit;
  const own = (/** @type {string | URL} */ text) => resolve(String(text), visit.address) ?? visit.address;
  /** @param {(work: () => void, time?: number) => number} start */
  const timer = (start) => (/** @type {() => void} */ work, /** @type {number} */ time) => {
    const id = start(() => (ended.aborted ? clearTimeout(id) : work()), time);
    return id;
  };
  /** @param {EventTarget} target */
  const listener =
    (target) =>
    (/** @type {Parameters<EventTarget["addEventListener"]>} */ ...[type, work, given]) => {
      const options = typeof given === "object" ? given : { capture: given };
      const signal = either(ended, options.signal);
      EventTarget.prototype.addEventListener.call(target, type, work, { ...options, signal });
    };
  document.addEventListener = listener(document);
  const scope = {
    addEventListener: listener(window),
    setTimeout: timer(setTimeout),
    setInterval: timer(setInterval),
    sessionStorage: tabStorage,
    fetch: fetcher(visit),
    EventSource: class extends Stream {
      /** @param {string} address */
      constructor(address) {
        super(own(address), ended);
      }
    },
    history: {
      /** @type {History["replaceState"]} */
      replaceState: (_state, _title, address) => visit.rename(own(address ?? "")),
    },
    location: {
      get href() {
        return location.href.split("#")[0] + fragmentOf(visit.address);
      },
      get pathname() {
        return visit.address.pathname;
      },
      get search() {
        return visit.address.search;
      },
      get hash() {
        return visit.address.hash;
      },
      assign: (/** @type {string} */ address) => visit.go(own(address)),
      reload: visit.reload,
    },
  };
  const get = (/** @type {object} */ _, /** @type {string} */ name) => {
    const value = Reflect.get(name in scope ? scope : window, name);
    return typeof value === "function" && !value.prototype ? value.bind(window) : value;
  };
  return { ...scope, window: new Proxy({}, { get }) };
}

/** @param {Visit} visit */
function fetcher(visit) {
  /**
   * @param {string} text
   * @param {RequestInit} options
   * @returns {Promise<Response>}
   */
  return async (text, options = {}) => {
    const address = resolve(text, visit.address);
    if (!address) return fetch(text, options);
    if (address.pathname === "/paravent-engine.js") return SCRIPT.src ? fetch(SCRIPT.src) : new Response(SCRIPT.text);
    const signal = either(visit.ended, options.signal);
    const body = options.method === "POST" ? new Uint8Array(await new Response(options.body).arrayBuffer()) : undefined;
    const reply = await ask({ path: address.pathname, query: address.search.slice(1), body }, signal).catch(() => null);
    // A page that is gone hears nothing, or it would act on the next one.
    if (visit.ended.aborted) return new Promise(() => {});
    signal.throwIfAborted();
    if (!reply) throw new TypeError("The core did not start.");
    return new Response(reply.body, { status: reply.isRefusal ? 422 : 200 });
  };
}

/** Follows a page of the table. */
class Stream {
  onopen = () => {};
  /** @type {(event: { data: string }) => void} */
  onmessage = () => {};
  onerror = () => {};
  #closing = new AbortController();

  /**
   * @param {URL} address
   * @param {AbortSignal} ended
   */
  constructor(address, ended) {
    const signal = either(ended, this.#closing.signal);
    const [token, page] = [tokenIn(address.pathname) ?? "", address.searchParams.get("page") ?? ""];
    const update = async (/** @type {boolean} */ isFirst) => {
      const data = await changesOn(token, page, isFirst);
      if (signal.aborted) return;
      if (data === null) return this.onerror();
      if (isFirst) this.onopen();
      this.onmessage({ data });
    };
    if (signal.aborted) return;
    const heartbeat = setInterval(() => this.onmessage({ data: "{}" }), HEARTBEAT_MS);
    signal.addEventListener("abort", () => clearInterval(heartbeat));
    bell.addEventListener("ring", () => update(false), { signal });
    update(true);
  }

  close() {
    this.#closing.abort();
  }
}
