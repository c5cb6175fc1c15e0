// What a server does for pages. One worker holds the table and answers at once; two others do the heavy work on copies.

import { CoreWorker } from "./core-worker.js";
import * as store from "./store.js";
import { dropTrial, keepTrial, rostersOfTrials, trialOf } from "./trials.js";

/** @typedef {import("./core-worker.js").Call} Call */
/** @typedef {import("./core-worker.js").Reply} Reply */
/** @typedef {import("./store.js").Log} Log */
/** @typedef {{ path: string, query: string, body?: Uint8Array<ArrayBuffer> }} Request With a body, it is a POST. */
/** @typedef {Pick<Call, "log" | "keeping">} Place A table, if there is one, and how it is kept. */

const [table, forms, choices] = [new CoreWorker(), new CoreWorker(), new CoreWorker()];
const otherTabs = new BroadcastChannel("paravent");
/** It rings when the table may look different. */
export const bell = new EventTarget();

let isFile = false;
/** The stored table that was last read. @type {Log | undefined} */
let latest;
let foreseeing = new AbortController();

class NoTable extends Error {}
class KeptElsewhere extends Error {}

/** @param {boolean} inFile a playable file, which leaves the browser's store alone */
export function startHost(inFile) {
  isFile = inFile;
  otherTabs.onmessage = ring;
  return Promise.all([table.start(), forms.start()]);
}

function ring() {
  bell.dispatchEvent(new Event("ring"));
}

/** @param {string} path */
export function tokenIn(path) {
  return path.match(/^\/t\/([^/]*)/)?.[1];
}

/**
 * @param {string} path
 * @returns {Promise<Place>}
 */
async function placeOf(path) {
  const token = tokenIn(path);
  const log = token === undefined ? undefined : trialOf(token);
  if (log || path.startsWith("/link/") || (isFile && !token)) return { log, keeping: isFile ? "file" : "trial" };
  const keeping = (await store.isLasting()) ? "lasting" : "until-space-is-short";
  if (token === undefined) return { keeping };
  latest = isFile ? undefined : await store.read(token, latest);
  if (!latest) throw new NoTable();
  return { log: latest, keeping };
}

/**
 * Whatever a request changes is stored before it is answered.
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function ask(request, signal) {
  try {
    const { call, reply } = await table.inTurn(() => askTable(request, signal));
    if (!reply.hasWork) return reply;
    const task = { ...call.task, doesHeavyWork: true };
    return await forms.inTurn(() => forms.call({ ...call, task }, signal));
  } catch (error) {
    signal.throwIfAborted();
    const task = { do: "refuse", reason: reasonFor(error), isPost: request.body !== undefined };
    return table.inTurn(() => table.call({ task, keeping: "trial" }));
  }
}

/** @param {unknown} error */
function reasonFor(error) {
  if (error instanceof NoTable) return "no-table";
  if (error instanceof KeptElsewhere) return "kept-elsewhere";
  if (error instanceof store.StoreFailure) return error.isFull ? "store-full" : "store-refuses";
  console.error(error);
  return "crashed";
}

/**
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<{ call: Call, reply: Reply }>}
 */
async function askTable(request, signal) {
  const { path, query, body } = request;
  const isPost = body !== undefined;
  // Only what changes nothing can be left to another worker, or dropped.
  const mayChange = isPost && !path.endsWith("/look");
  if (!mayChange) signal.throwIfAborted();
  const place = await placeOf(path);
  const rosters = ["/", "/do", "/upload"].includes(path) ? await allRosters() : [];
  const call = { ...place, body, task: { do: "request", isPost, path, query, rosters, doesHeavyWork: mayChange } };
  if (path.endsWith("/keep") && isPost && place.log) return { call, reply: await keep(place.log, path) };
  // A new table takes the place of the one that the worker held.
  if (!place.log && (mayChange || path.startsWith("/link/"))) table.holds = undefined;
  const reply = await table.call(call);
  try {
    if (reply.unsaved) await save(place, reply.unsaved);
  } catch (error) {
    // The worker is ahead of the store, so it reads the table again. That gives its game another position.
    table.holds = undefined;
    ring();
    if (error instanceof store.Conflict) return askTable(request, signal);
    throw error;
  }
  return { call, reply };
}

/** The front page still opens in a browser that refuses to store anything. */
function allRosters() {
  return isFile ? rostersOfTrials() : store.rosters().catch(() => []);
}

/**
 * @param {Place} place
 * @param {import("./core-worker.js").Unsaved} unsaved
 */
async function save({ log: before, keeping }, { change, isWhole, tokens, roster }) {
  const { id, made, last, changes } = before ?? { id: tokens[0], made: Date.now(), last: 0, changes: [] };
  const log = { id, made, last: last + 1, tokens, roster, changes: isWhole ? [change] : [...changes, change] };
  if (keeping === "trial" || keeping === "file") keepTrial(log);
  else {
    await store.write(log, last);
    latest = log;
    otherTabs.postMessage(null);
    if (!before) store.askToLast();
  }
  table.holds = { id, last: log.last };
  ring();
}

/**
 * Moves a table that came from a link into the store.
 * @param {Log} log
 * @param {string} path
 * @returns {Promise<Reply>}
 */
async function keep(log, path) {
  // A copy of this tab may have kept it already, with or without what was played here since.
  const kept = await store.read(tokenIn(path) ?? "");
  if (kept && !log.changes.every((change) => kept.changes.includes(change))) throw new KeptElsewhere();
  if (!kept) await store.write(log, 0);
  dropTrial(log);
  store.askToLast();
  table.holds = undefined;
  const body = new TextEncoder().encode(`/t/${tokenIn(path)}`);
  return { isRefusal: false, hasWork: false, name: null, unsaved: null, body };
}

/**
 * What differs on a page since this was last asked, or null once the page is gone.
 * @param {string} token
 * @param {string} page
 * @param {boolean} isFirst
 */
export function changesOn(token, page, isFirst) {
  const work = async () => {
    const place = await placeOf(`/t/${token}`);
    const reply = await table.call({ ...place, task: { do: "watch", token, page, isFirst } });
    // Play goes on without these odds.
    if (reply.hasWork) foresee(place).catch(() => {});
    return reply.isRefusal ? null : new TextDecoder().decode(reply.body);
  };
  return table.inTurn(work).catch(() => null);
}

/**
 * Works out the odds beside a choice, and gives up those of an earlier one.
 * @param {Place} place
 */
function foresee(place) {
  foreseeing.abort();
  foreseeing = new AbortController();
  const { signal } = foreseeing;
  return choices.inTurn(async () => {
    for (let isFirst = true, hasWork = true; hasWork; isFirst = false) {
      const reply = await choices.call({ ...place, task: { do: "foresee", isFirst } }, signal);
      const call = { keeping: place.keeping, task: { do: "take-foreseen" }, body: reply.body };
      await table.inTurn(async () => signal.aborted || table.call(call));
      ring();
      hasWork = reply.hasWork;
    }
  });
}
