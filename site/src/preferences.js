// The reader's language and theme, and storage that a blog's frame may be refused.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Texts */

/**
 * The browser's, or else one that lasts as long as the page.
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {Texts}
 */
function storage(name) {
  try {
    if (window[name]) return window[name];
  } catch {
    // It is refused.
  }
  /** @type {Map<string, string>} */
  const texts = new Map();
  return {
    getItem: (key) => texts.get(key) ?? null,
    setItem: texts.set.bind(texts),
    removeItem: texts.delete.bind(texts),
  };
}

export const tabStorage = storage("sessionStorage");
export const lastingStorage = storage("localStorage");
/** What was chosen on this page. A full store does not keep it from working. @type {Map<string, string>} */
const chosen = new Map();

export function preferences() {
  const [lang, theme] = ["paravent-lang", "paravent-theme"].map(
    (name) => chosen.get(name) ?? lastingStorage.getItem(name),
  );
  return { languages: [lang ?? [], navigator.languages].flat(), theme };
}

/** Pages keep these in cookies, which a file cannot have, and which a static host has no use for. */
export function takeCookies() {
  Object.defineProperty(document, "cookie", {
    get: () => "",
    /** @param {string} cookie */
    set(cookie) {
      const [name, value] = cookie.split(";")[0].split("=");
      chosen.set(name, value);
      keepIfRoom(name, value);
    },
  });
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keepIfRoom(name, value) {
  try {
    lastingStorage.setItem(name, value);
  } catch {
    // The store is full.
  }
}
