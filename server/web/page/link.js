// What the page's own link says.

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch (typedByHand) {
    return text;
  }
}

/** A parameter, or with "#" the fragment. A plus sign in a password stands for itself.
 * @param {string} name */
export function linkOption(name) {
  if (name === "#") return decoded(location.hash.slice(1));
  if (!name.endsWith("password")) return new URLSearchParams(location.search).get(name) || "";
  const login = name === "password" && new URL(document.URL).password;
  const [, value = ""] = new RegExp(`[?&]${name}=([^&]*)`).exec(location.search) || [];
  return decoded(login || value);
}
