// Serves the site from a cache, and adds the headers that threads need. ports/make-site fills in the version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
const cacheName = `${site} @VERSION@`;
const files = "@FILES@".split(" ");

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  // These keep their names, so the browser's own cache may hold an earlier version.
  await cache.addAll([".", "manifest.webmanifest"].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** Keeps one earlier version, for a tab that still runs it and starts another thread. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(`${site} `) && name !== cacheName);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname;
  const isPage = [site, `${site}index.html`].some((page) => new URL(page).pathname === path);
  const cached = (await caches.match(isPage ? site : request, { cacheName })) ?? (await caches.match(request));
  const response = cached ?? (await fetch(request));
  // Only pages and workers need the headers. The browser keeps compiled code only for a response left as it is.
  if (path.endsWith(".wasm") || response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
