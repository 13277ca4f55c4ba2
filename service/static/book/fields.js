// Between a plan's values and the fields that show them.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** @param {Element} container @param {string} [selector] */
export const fieldsIn = (container, selector = "[name]") => [
  .../** @type {NodeListOf<Field>} */ (container.querySelectorAll(selector)),
];

/** An empty field gives nothing, and so leaves the default. @param {Field} field */
export function valueIn(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked;
  if (!field.value) return undefined;
  const isNumber = field.type === "number" || (field instanceof HTMLSelectElement && /^\d+$/.test(field.value));
  return isNumber ? Number(field.value) : field.value;
}

/** A menu gains a value that it lacks, as it was typed: the server reads more spellings than a menu has.
 * @param {Field} field @param {unknown} value */
export function show(field, value) {
  const text = value instanceof Date ? value.toISOString() : `${value}`; // TOML's dates give themselves as written
  if (field instanceof HTMLSelectElement) {
    const known = [...field.options].find((option) => option.value === tidied(text));
    if (!known) field.add(new Option(text, text));
    field.value = known?.value ?? text;
  } else if (field instanceof HTMLInputElement && field.type === "checkbox") {
    field.checked = !["false", "no", "off", "0"].includes(tidied(text));
  } else {
    field.value = field instanceof HTMLInputElement ? text.replace(/[\r\n]+/g, " ") : text;
  }
}

/** @param {unknown} choice */
export const tidied = (choice) => `${choice}`.trim().toLowerCase();

/** The entries that have a value. @param {[string, unknown][]} entries @returns {Record<string, any>} */
export const stated = (entries) => Object.fromEntries(entries.filter(([, value]) => (value ?? null) !== null));
