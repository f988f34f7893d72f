// What the page keeps on this device, for this server's address alone.

/** For a browser that refuses local storage.
 * @type {Record<string, string>} */
const unsaved = {};

/** @param {string} name @param {string} value */
export function store(name, value) {
  try {
    localStorage.setItem(`rowduel.${name}`, value);
  } catch (refused) {
    unsaved[name] = value;
  }
}

/** @param {string} name */
export function load(name) {
  try {
    return name in unsaved ? unsaved[name] : localStorage.getItem(`rowduel.${name}`) || "";
  } catch (refused) {
    return "";
  }
}

/** @param {string} name */
export const isLasting = (name) => !(name in unsaved);
