// Loads the client, once the page is readable. All of the client's own requests pass through here too.

/** @type {Map<string, Promise<Response>>} */
const underWay = new Map();
let requests = 0;
/** On a dead line a browser waits for minutes, and the phase would be over before the player heard of it. */
const COMMAND_MILLIS = 20_000;

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function send(url, options) {
  requests++;
  try {
    for (let tried = 1; ; tried++) {
      const signal = /\/api\/(command|speak)$/.test(url) ? AbortSignal.timeout(COMMAND_MILLIS) : undefined;
      const response = await fetch(url, { ...options, signal });
      const build = response.headers.get(BUILD_HEADER);
      heardBuild(build);
      if (!build && response.status >= 500) throw new Error("A proxy has answered for a server that is down.");
      // A node of another build lacks this one's files, and the next may have them.
      if (options || response.status !== 404 || tried === TRIES) return response;
    }
  } finally {
    requests--;
  }
}

/**
 * @param {string | URL} address
 * @param {RequestInit} [options]
 */
function request(address, options) {
  const url = new URL(address, location.href).href;
  const response = underWay.get(url) ?? send(url, options);
  underWay.delete(url);
  return response;
}

/** Whether the server would take a socket. A proxy may keep this address to itself, so only a fault counts as no. */
async function probe() {
  const asking = fetch("/healthz", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(10_000) });
  return asking.then(({ status }) => status < 500, () => false);
}

/** @param {string} path */
function fetchAhead(path) {
  const response = request(path);
  response.catch(() => {});
  underWay.set(new URL(path, location.href).href, response);
}

/**
 * Tries until the whole file has come.
 * @param {string} name
 */
async function download(name) {
  for (;;) {
    try {
      const response = await request(`${settings.folder}/${name}`);
      if (response.ok) return await response.arrayBuffer();
    } catch {}
    await pause(3000);
  }
}

async function boot() {
  // As in Safari's Lockdown Mode.
  if (!window.WebAssembly) return fail("no-wasm");
  /** @type {Record<string, string[]>} */
  const bundles = JSON.parse(settings.bundles ?? "");
  const chunks = findAll("[data-bundle]").flatMap((mark) => bundles[mark.dataset.bundle ?? ""] ?? []);
  for (const chunk of new Set(chunks)) fetchAhead(`${settings.folder}/${chunk}.wasm`);
  const reader = find("meta[name=interface-pack]")?.getAttribute("content") ?? "";
  const city = find("[data-narration-pack]")?.dataset.narrationPack;
  if (reader) fetchAhead(`/text/${encodeURIComponent(reader)}`);
  if (city && city !== reader) fetchAhead(`/text/${encodeURIComponent(city)}?reader=${encodeURIComponent(reader)}`);

  // A browser never tries a failed import again, so the modules are put in its cache first.
  const wasm = download(`${settings.name}_bg.wasm`);
  await Promise.all([`${settings.name}.js`, "bundles.js"].map(download));
  const client = await import(`${settings.folder}/${settings.name}.js`).catch(reloadWhenCalm);
  if (!client.hydrate) return client || fail("crashed");
  await client.default({ module_or_path: await wasm });
  await client.hydrate();
  restoreFields();
  await replayTaps();
  document.documentElement.dataset.hydrated = "";
  // The worker's offline page follows the build and the language.
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(`${settings.build} ${reader}`));
}

Object.assign(window, { alibi: { request, heardBuild, probe, ring, buzz } });

// The style sheet has come by then, so the client takes no bandwidth from what makes the page readable.
addEventListener("DOMContentLoaded", () =>
  boot().catch((error) => {
    fail("crashed");
    throw error;
  }),
);
