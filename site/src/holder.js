// Who holds the device that is passed round. Another person's page then shows only once they have said who they are.

import { tabStorage } from "./preferences.js";

const KEY = `paravent-holder ${location.pathname}`;
/** While it changes hands. */
const NOBODY = "-";

/** @param {Document} page */
function isPersonal(page) {
  return page.body.matches(".gm, .player");
}

/**
 * @param {Document} page
 * @param {string} token its link's
 */
export function isAnothers(page, token) {
  return isPersonal(page) && (tabStorage.getItem(KEY) ?? token) !== token;
}

/**
 * The GM may see any page. The front page and the dice odds are nobody's, and change nothing.
 * @param {Document} page that is shown
 * @param {string} token its link's
 */
export function noteHolder(page, token) {
  if (page.querySelector("#curtain")) handOver(NOBODY);
  else if (page.body.matches(".gm")) tabStorage.removeItem(KEY);
  else if (isPersonal(page)) handOver(token);
}

/** @param {string} token that of someone who has said who they are */
export function handOver(token) {
  tabStorage.setItem(KEY, token);
}
