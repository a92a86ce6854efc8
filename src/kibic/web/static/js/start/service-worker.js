// Keeps a few pages for when there is no network. A page always comes from the server if that answers, and
// names its files by their contents, so nothing kept here can stand in for a newer client. It also shows turn alerts.
{
  /** web/pages/offline.py puts this first. @type {{version: string, pages: string[], files: string[]}} */
  const { version, pages, files } = Reflect.get(self, "kibicOffline");
  /** @type {any} */
  const worker = self;
  const root = new URL(worker.registration.scope).pathname;
  // Another Kibic may be served under another path of this host.
  const prefix = `kibic ${root} `;
  const cacheName = `${prefix}${version} ${location.search}`;
  const VERSIONED = /^(assets|catalogues)\//;
  const LOOSELY = { cacheName, ignoreVary: true };

  const keep = async () => {
    const cache = await caches.open(cacheName);
    await cache.addAll(pages);
    const needed = new Set(files);
    for (const page of pages) {
      const html = (await (await caches.match(page, LOOSELY))?.text()) ?? "";
      for (const [, path] of html.matchAll(/="[^"]*?\/((?:assets|catalogues)\/[^"#]+)/g)) needed.add(path);
    }
    await cache.addAll([...needed]);
    await worker.skipWaiting();
  };

  const dropOlder = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };

  /** @param {string} path */
  const keptPage = (path) => caches.match(pages.includes(path) ? path : "offline", LOOSELY);

  /** @param {{request: Request, respondWith: (response: Promise<Response | undefined>) => void}} event */
  const answer = (event) => {
    const { request } = event;
    const path = new URL(request.url).pathname.slice(root.length);
    if (request.method !== "GET") return;
    if (request.mode === "navigate") event.respondWith(fetch(request).catch(() => keptPage(path)));
    else if (VERSIONED.test(path))
      event.respondWith(caches.match(request, LOOSELY).then((kept) => kept ?? fetch(request)));
  };

  /** Every message is shown, or Safari takes the permission away. A table's alert replaces its last one.
   * @param {{title: string, body: string, lang: string, path: string}} alert */
  const showAlert = ({ title, body, lang, path }) =>
    worker.registration.showNotification(title, {
      body,
      lang,
      tag: path,
      renotify: true,
      icon: `${root}static/art/icon-192.png`,
    });

  /** @param {Notification} alert */
  const openTable = async (alert) => {
    alert.close();
    const address = new URL(alert.tag, worker.registration.scope).href;
    const pages = await worker.clients.matchAll({ type: "window" });
    const page = pages.find((/** @type {{url: string}} */ { url }) => url.split(/[?#]/)[0] === address);
    await (page ? page.focus() : worker.clients.openWindow(address));
  };

  /** The browser has replaced the subscription. @param {{oldSubscription?: any, newSubscription?: any}} change */
  const resubscribe = async ({ oldSubscription, newSubscription }) => {
    const renewed =
      newSubscription ?? (await worker.registration.pushManager.subscribe(oldSubscription?.options));
    const headers = { "Content-Type": "application/json" };
    await fetch("api/me/alerts", { method: "PUT", headers, body: JSON.stringify(renewed) });
  };

  worker.addEventListener("push", (/** @type {any} */ event) =>
    event.waitUntil(showAlert(event.data.json())),
  );
  worker.addEventListener("notificationclick", (/** @type {any} */ event) =>
    event.waitUntil(openTable(event.notification)),
  );
  worker.addEventListener("pushsubscriptionchange", (/** @type {any} */ event) =>
    event.waitUntil(resubscribe(event)),
  );
  worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keep()));
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlder()));
  worker.addEventListener("fetch", answer);
}
