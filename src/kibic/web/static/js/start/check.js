// Shows the page's own sentence if the browser is too old or the start fails. It is ES5, and is put into the
// page itself, so that it runs where nothing else does.
(function () {
  var isStarting = true;
  var isTooOld = !(
    window.HTMLDialogElement &&
    "at" in Array.prototype &&
    "ListFormat" in Intl &&
    CSS.supports("scale", "1")
  );

  function show() {
    var notice = document.getElementById(isTooOld ? "too-old" : "start-failed");
    if (notice) notice.removeAttribute("hidden");
    else document.addEventListener("DOMContentLoaded", show);
  }

  // Chat apps and extensions add scripts of their own, whose errors do us no harm.
  /** @param {unknown} source */
  function showIfOurs(source) {
    if (String(source).indexOf("/assets/") >= 0) show();
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    var target = event.target;
    if (target instanceof HTMLScriptElement) showIfOurs(target.src);
    else if (target instanceof HTMLLinkElement && target.rel === "stylesheet") showIfOurs(target.href);
    else if (isStarting) showIfOurs(event.filename);
  }

  // The start is over once the player uses a page that has arrived.
  function onInput() {
    isStarting = isStarting && (document.readyState !== "complete" || !!document.querySelector(".arriving"));
  }

  if (isTooOld) show();
  addEventListener("error", onError, true);
  addEventListener("kibic:failed", show);
  addEventListener("unhandledrejection", function (event) {
    if (isStarting && event.reason) showIfOurs(event.reason.stack);
  });
  addEventListener("pointerdown", onInput, true);
  addEventListener("keydown", onInput, true);
})();
