// Every sentence for a solver or a reader goes through here, whole, with its values by name.

/** @typedef {Record<string, string | number>} Values */

/** @param {string} message @param {Values} [values] */
export function gettext(message, values = {}) {
  return message.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));
}

/**
 * The count is the value {count}.
 * @param {string} singular @param {string} plural @param {number} count @param {Values} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  return gettext(count === 1 ? singular : plural, { count: count.toLocaleString(language()), ...values });
}

/** The page's, for numbers, dates and lists. */
export const language = () => globalThis.document?.documentElement.lang || "en";

/** "1, 2 and 3" @param {(string | number)[]} items */
export const listed = (items) => new Intl.ListFormat(language()).format(items.map(String));
