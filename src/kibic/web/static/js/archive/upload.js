// Opening a record from a file. Its bytes go to the server as they are, since it knows their encodings.

import { post, url } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

/** @param {HTMLButtonElement} button @param {HTMLInputElement} picker */
export function wireUpload(button, picker) {
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    button.disabled = true;
    // One byte past the limit is enough for the server to say that it is too large.
    const { id, message } = await send(file.slice(0, Number(picker.dataset.largest) + 1), file.name);
    button.disabled = false;
    picker.value = "";
    if (id) return location.assign(url(`/replay/${id}`));
    button.focus();
    const name = el("p", { class: "note" }, file.name);
    openDialog(gettext("This record cannot be opened"), name, el("p", {}, message)).classList.add(
      "bad-record",
    );
  });
}

/** @param {Blob} body @param {string} name @returns {Promise<{id?: string, message?: string}>} */
function send(body, name) {
  const query = new URLSearchParams({ name: name.slice(0, 200) });
  return post(`/api/records?${query}`, body).catch(({ message }) => ({ message }));
}
