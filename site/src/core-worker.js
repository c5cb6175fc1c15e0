// Starts and ends the workers that run the core, and keeps each one's copy of the table up to date.

import { decompress } from "fzstd";
import { preferences } from "./preferences.js";

/** @typedef {import("./store.js").Log} Log */
/** @typedef {Record<string, unknown> & { do: string }} Task See `crates/site/src/call.rs`. */
/** @typedef {"lasting" | "until-space-is-short" | "trial" | "file"} Keeping */
/** @typedef {{ task: Task, keeping: Keeping, log?: Log, body?: Uint8Array<ArrayBuffer> }} Call */
/** @typedef {{ change: string, isWhole: boolean, tokens: string[], roster: string }} Unsaved */
/**
 * @typedef {object} Reply
 * @property {boolean} isRefusal
 * @property {boolean} hasWork
 * @property {string | null} name
 * @property {Unsaved | null} unsaved
 * @property {Uint8Array<ArrayBuffer>} body
 */

/** Starting another worker costs about as much, so work that is no longer wanted gets this long to end by itself. */
const GRACE_MS = 200;
const LINE_END = 10;

/** @type {Promise<{ module: WebAssembly.Module, script: string }> | undefined} */
let program;

async function compile() {
  const text = atob(PARAVENT_ENGINE.core);
  const packed = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) packed[place] = text.charCodeAt(place);
  const module = await WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (decompress(packed)));
  return { module, script: URL.createObjectURL(new Blob([atob(PARAVENT_ENGINE.worker)], { type: "text/javascript" })) };
}

/** One worker, which takes one call at a time. */
export class CoreWorker {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The table that it holds, and the number of the last change that it has. @type {{ id: string, last: number } | undefined} */
  holds;

  start() {
    program ??= compile();
    this.#worker ??= program.then(({ module, script }) => {
      const worker = new Worker(script);
      worker.postMessage(module);
      return worker;
    });
    return this.#worker;
  }

  /**
   * Runs `work` once all that came before it has ended.
   * @template T
   * @param {() => Promise<T>} work
   */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * It must be this caller's turn. A worker that fails, or whose answer is no longer wanted, is ended.
   * @param {Call} call
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  async call({ task, keeping, log, body }, signal) {
    const worker = await this.start();
    signal?.throwIfAborted();
    const known = log && this.holds?.id === log.id ? this.holds.last : 0;
    const changes = log?.changes.slice(Math.max(0, known - (log.last - log.changes.length))) ?? [];
    if (log) this.holds = { id: log.id, last: log.last };
    const address = location.href.split("#")[0];
    const head = new TextEncoder().encode(`${JSON.stringify({ ...preferences(), address, keeping, changes, task })}\n`);
    const [over, answer] = [new AbortController(), Promise.withResolvers()];
    worker.onmessage = ({ data }) =>
      data instanceof Uint8Array ? answer.resolve(data) : answer.reject(new Error(data));
    worker.onerror = ({ message }) => answer.reject(new Error(message));
    signal?.addEventListener("abort", () => setTimeout(answer.reject, GRACE_MS, signal.reason), over);
    worker.postMessage([head, body ?? new Uint8Array()]);
    try {
      /** @type {Uint8Array<ArrayBuffer>} */
      const bytes = await answer.promise;
      const end = bytes.indexOf(LINE_END);
      return { ...JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), body: bytes.subarray(end + 1) };
    } catch (error) {
      worker.terminate();
      [this.#worker, this.holds] = [undefined, undefined];
      throw error;
    } finally {
      over.abort();
    }
  }
}
