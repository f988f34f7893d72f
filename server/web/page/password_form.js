// The form that asks for a password. A page that uses it has #lock and #notice.

import { find, setText } from "./dom.js";
import { say } from "./words.js";

/** @param {string} question @param {Refusal} refusal @param {boolean} hasGuessed */
export function passwordQuestion(question, { retry_in: wait }, hasGuessed) {
  if (wait) return say("error.too_many_tries", "", wait);
  return hasGuessed ? `${say("error.password_wrong")} ${question}` : question;
}

/** @param {string} question @returns {Promise<string>} */
export function askPassword(question) {
  const form = find("#lock");
  const input = /** @type {HTMLInputElement} */ (find("#password"));
  setText(find("#notice"), question);
  form.hidden = false;
  input.value = "";
  input.focus();
  return new Promise((answer) => form.addEventListener("submit", (event) => {
    event.preventDefault();
    form.hidden = true;
    answer(input.value);
  }, { once: true }));
}
