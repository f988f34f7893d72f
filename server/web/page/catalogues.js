// The game's texts, which the server has in one file for each language.

export const languages = ["en", "zh-CN", "ja", "ko", "es", "pt-BR"];

/** Nothing can be shown without them, so this waits for the answer. It is empty if that fails.
 * @param {string} language */
export function fetchWords(language) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`${language}.txt`, location.href), false);
  try {
    request.send();
  } catch (error) {
    console.warn(error);
  }
  return request.status === 200 ? request.responseText : "";
}
