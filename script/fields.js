// What was typed or ticked outlasts hydration and the reload after an upgrade.

/** @typedef {HTMLInputElement} Field */
/** @typedef {string | boolean} Content */

/** @type {Map<Field, Content>} */
const touched = new Map();
let lastTyped = -Infinity;

/** @param {Field} field */
const contentOf = (field) => (/checkbox|radio/.test(field.type) ? field.checked : field.value);

/** @param {Field} field */
const isChoice = (field) => /checkbox|radio|select/.test(field.type);

/** @param {Field} field */
const isSecret = (field) => field.matches("[autocomplete*=password], [type=password], [type=file], [data-secret] *");

/**
 * The same on the next page.
 * @param {Field} field
 */
const nameOf = (field) =>
  [location.pathname, field.type === "radio" && field.value]
    .concat(["id", "name", "aria-label", "aria-controls"].map((name) => field.getAttribute(name) ?? ""))
    .join();

addEventListener(
  "input",
  (event) => {
    const field = /** @type {Field} */ (event.target);
    for (const old of touched.keys()) if (old === field || !old.isConnected) touched.delete(old);
    touched.set(field, contentOf(field));
    lastTyped = performance.now();
  },
  true,
);

/**
 * @param {Field} field
 * @param {Content} content
 */
function enter(field, content) {
  if (typeof content === "boolean") field.checked = content;
  else if (field.value !== content) field.value = content;
  for (const type of isChoice(field) ? ["input", "change"] : ["input"]) {
    field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

const filledFields = () => [...touched.keys()].filter((field) => field.isConnected && contentOf(field) !== "");

function storeFields() {
  // Outside a form, a choice took effect when it was made.
  const unsent = filledFields().filter((field) => !isChoice(field) || field.form?.method === "post");
  // A field that saves itself would write its old text over what came from elsewhere since.
  const kept = unsent.filter((field) => !isSecret(field) && !field.matches("[data-saving], [type=radio]:not(:checked)"));
  sessionStorage.fields = JSON.stringify(Object.fromEntries(kept.map((field) => [nameOf(field), contentOf(field)])));
}

/** Hydration empties some fields, and the client has heard nothing of the others. */
function restoreFields() {
  const early = new Map(touched);
  let stored = /** @type {Record<string, Content>} */ ({});
  try {
    stored = JSON.parse(sessionStorage.fields ?? "{}");
    delete sessionStorage.fields;
  } catch {}
  for (const field of /** @type {Field[]} */ (findAll("input, textarea, select"))) {
    const content = stored[nameOf(field)];
    if (content !== undefined) enter(field, content);
  }
  for (const [field, content] of early) enter(field, content);
}
