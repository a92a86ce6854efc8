import { get, url } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { el, find } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { gameCard } from "./game-card.js";
import { followOpenTables } from "./open-tables.js";
import { showUnfinished } from "./unfinished.js";

/** @type {NodeListOf<HTMLElement>} */
const games = document.querySelectorAll("[data-game]");
const cards = [...games].map(gameCard);

function refresh() {
  for (const show of cards) show();
  showUnfinished(find(".unfinished", HTMLElement));
}
refresh();
addEventListener("kibic:synced", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());

const openTables = document.querySelector(".open-tables");
if (openTables instanceof HTMLElement) followOpenTables(openTables);

find(".join", HTMLFormElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = find("#code", HTMLInputElement);
  const trouble = find("#code-trouble", HTMLElement);
  const code = field.value.replace(/\D/g, "");
  trouble.textContent = "";
  try {
    if (!code) throw new Error(gettext("The code is made of digits. The host sees it in the waiting room."));
    location.assign(url(`/t/${(await get(`/api/codes/${code}`)).id}`));
  } catch (refusal) {
    trouble.textContent = /** @type {Error} */ (refusal).message;
    field.focus();
  }
});

/** Only some browsers offer this, and only over HTTPS. @type {any} */
let installation = null;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation = event;
});

find("[data-install]", HTMLButtonElement).addEventListener("click", () => {
  if (installation) installation.prompt();
  else {
    openDialog(
      gettext("Add to home screen"),
      el("p", {}, gettext("On Android: open the browser's menu (⋮) and choose “Add to Home screen”.")),
      el("p", {}, gettext("On an iPhone or iPad: tap Share and choose “Add to Home Screen”.")),
    );
  }
  installation = null;
});
