// Shows pushes, and a page that says so when the server cannot be reached.
// It keeps nothing else, so no page can outlive its session.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const OFFLINE = "/offline";
/** The server draws that page without asking who is there. */
const KEPT = [OFFLINE, "/favicon.svg", "/skyline.svg"];

/** @param {string} edition The build and the language of a page that has just loaded. */
async function keep(edition) {
  const cache = await caches.open(edition);
  if (await cache.match(OFFLINE, { ignoreVary: true })) return;
  await cache.addAll(KEPT);
  for (const other of await caches.keys()) if (other !== edition) await caches.delete(other);
}

/** @param {Request} request */
function standIn({ mode, url }) {
  return caches.match(mode === "navigate" ? OFFLINE : url, { ignoreVary: true });
}

/**
 * The server's own answer, whatever it is, or else what is kept.
 * @param {FetchEvent} event
 */
async function answer({ request, preloadResponse }) {
  try {
    // The browser's own request does not wait for the worker, and but for Firefox says which site began it.
    const response = (await preloadResponse) ?? (await fetch(request));
    // Firefox gives a failed preload as a response. A proxy's word that the server is down lacks the header.
    const isDown = response.type === "error" || (response.status >= 500 && !response.headers.has("alibi-build"));
    return (isDown && (await standIn(request))) || response;
  } catch {
    return (await standIn(request)) ?? Response.error();
  }
}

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

/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/**
 * Chromium forgets a notification that is being shown while the list is read, and two renewals would undo each other.
 * @param {() => Promise<unknown>} job
 */
function inTurn(job) {
  lastJob = lastJob.then(job, job);
  return lastJob;
}

/** @param {string} name */
async function call(name, body = {}) {
  const headers = { "content-type": "application/json" };
  const signal = AbortSignal.timeout(10_000);
  const response = await fetch(`/api/${name}`, { method: "POST", headers, body: JSON.stringify(body), signal });
  return response.ok ? response.json() : null;
}

/** Browsers replace and drop subscriptions. If this session wants pushes, the server is given one that works. */
async function renewSubscription() {
  const { pushManager } = worker.registration;
  if (!pushManager || Notification.permission !== "granted") return;
  /** @type {{ push_key: string, push_endpoint: string | null, push_lapsed: boolean } | null} */
  const known = await call("reminders");
  if (!known?.push_endpoint && !known?.push_lapsed) return;
  const held = await pushManager.getSubscription();
  if (held?.endpoint === known.push_endpoint) return;
  await held?.unsubscribe();
  const fresh = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: known.push_key });
  const { endpoint, keys } = fresh.toJSON();
  await call("take_pushes", { subscription: { endpoint, public_key: keys?.p256dh, auth: keys?.auth } });
}

/** @param {string} path */
async function visit(path) {
  await ((await pageAt(path))?.focus() ?? worker.clients.openWindow(path));
}

worker.addEventListener("install", (event) => {
  void worker.skipWaiting();
  // Where the browser can, these pass without waking the worker.
  const routes = ["/api/*", "/faces/*", "/pkg/*", "/text/*"].map((urlPattern) => ({ condition: { urlPattern }, source: "network" }));
  const routed = /** @type {{ addRoutes?: (routes: object[]) => Promise<void> }} */ (event).addRoutes?.(routes);
  event.waitUntil(Promise.allSettled([routed]));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.registration.navigationPreload?.enable());
});

worker.addEventListener("message", (event) => {
  // If it fails, the next page asks again.
  event.waitUntil(keep(event.data).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  // Calls check where they come from, so no browser may ever send one through the worker.
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate" || KEPT.includes(pathname)) event.respondWith(answer(event));
});

worker.addEventListener("push", (event) => {
  const push = event.data?.json();
  if (push) event.waitUntil(inTurn(() => show(push)));
});

// Not every browser reports a change, so each page that loads has it checked too. If that fails, the next one does.
for (const name of /** @type {const} */ (["pushsubscriptionchange", "message"])) {
  worker.addEventListener(name, (event) => event.waitUntil(inTurn(renewSubscription).catch(() => {})));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.tag));
});
