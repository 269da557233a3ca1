// Shows pushes, and nothing else. It handles no request and keeps no cache, so no page can outlive its session.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} path */
async function pageAt(path) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.find((page) => new URL(page.url).pathname === path);
}

/** @param {{ title: string, body: string, path: string, lang: string }} push */
async function show({ title, body, path, lang }) {
  // A city has one notification, its newest. Replacing it by its tag would make no sound.
  for (const old of await worker.registration.getNotifications({ tag: path })) old.close();
  // Browsers end a subscription whose pushes show nothing, so a player who is looking gets a silent one.
  const silent = (await pageAt(path))?.visibilityState === "visible";
  const pictures = { icon: "/icons/192.png", badge: "/icons/badge.png" };
  await worker.registration.showNotification(title, { body, lang, silent, tag: path, ...pictures });
}

/** @param {string} path */
async function visit(path) {
  await ((await pageAt(path))?.focus() ?? worker.clients.openWindow(path));
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.tag));
});
