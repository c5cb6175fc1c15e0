// Starts the site, or the playable file that this script is in.

import { startHost } from "./host.js";
import { showPages } from "./pages.js";
import { takeCookies } from "./preferences.js";
import { hasPlayedOnTrial } from "./trials.js";

/** @param {string} [link] what a playable file opens on */
async function start(link) {
  try {
    takeCookies();
    await startHost(link !== undefined);
    await showPages(link);
  } catch (error) {
    document.getElementById("cannot-start")?.removeAttribute("hidden");
    throw error;
  }
}

const play = document.querySelector("button[data-link]");
if (play instanceof HTMLButtonElement) {
  play.disabled = false;
  play.addEventListener("click", () => {
    play.disabled = true;
    start(play.dataset.link);
    // Leaving the file loses its game. A blog's readers are not to be held up.
    if (window === top) addEventListener("beforeunload", (event) => hasPlayedOnTrial() && event.preventDefault());
  });
} else {
  // Without it, as over plain HTTP, the site only needs its host at each visit.
  start().then(() => navigator.serviceWorker?.register("offline.js").catch(() => {}));
}
