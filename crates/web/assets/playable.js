// Saves a published page with the site's engine in it. The engine is large, so it is only fetched when it is wanted.

import { request } from "./server.js";

const KEEP_FILE_MS = 60_000;

/**
 * @param {string} page whose only script is empty
 * @param {string} name
 */
export async function savePlayable(page, name) {
  const engine = await request("/paravent-engine.js", {});
  if (engine === null) return;
  const end = page.lastIndexOf("</script>");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([page.slice(0, end), engine, page.slice(end)], { type: "text/html" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
