// Who holds the device that is passed round. Another person's page then shows only once they have said who they are.
// Each tab knows its own holder. The others, new ones included, only know that the GM has handed the device over.

import { keepIfRoom, lastingStorage, tabStorage } from "./preferences.js";
import { trialOf } from "./trials.js";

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
  const holder = tabStorage.getItem(KEY) ?? (trialOf(token) ? null : lastingStorage.getItem(KEY));
  return isPersonal(page) && (holder ?? token) !== token;
}

/**
 * The GM may see any page. The front page and the dice odds are nobody's, and change nothing.
 * @param {Document} page that is shown
 * @param {string} token its link's
 */
export function noteHolder(page, token) {
  const isInOtherTabs = !trialOf(token);
  if (page.querySelector("#curtain")) {
    handOver(NOBODY);
    if (isInOtherTabs) keepIfRoom(KEY, NOBODY);
  } else if (page.body.matches(".gm")) {
    tabStorage.removeItem(KEY);
    if (isInOtherTabs) lastingStorage.removeItem(KEY);
  } else if (isPersonal(page)) handOver(token);
}

/** @param {string} token that of someone who has said who they are */
export function handOver(token) {
  tabStorage.setItem(KEY, token);
}
