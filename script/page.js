// The files of this folder are joined into one small script at the top of each page, which runs long before the client.

const settings = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {string} selector */
const findAll = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {number} millis */
const pause = (millis) => new Promise((resume) => setTimeout(resume, millis));

/**
 * Whether `condition` came true in time.
 * @param {() => unknown} condition
 */
async function until(condition, millis = Infinity) {
  const end = performance.now() + millis;
  do await pause(30);
  while (!condition() && performance.now() < end);
  return !!condition();
}
