// Loads the program, with progress, and starts it.

import { Host } from "./host.js";
import { Storage } from "./storage.js";
import { language, say } from "./texts.js";

const { version, programBytes } = document.documentElement.dataset;
const programAddress = new URL("parlor.wasm", import.meta.url);
const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @param {import("./texts.js").TextKey} reason */
function showFailure(reason) {
  progress.hidden = true;
  status.textContent = say(reason);
  document.body.append(loading);
}

/** The program, as a response that moves the progress bar while it is read. */
async function fetchProgram() {
  const response = await fetch(programAddress);
  if (!response.ok || !response.body) throw new Error(`${programAddress}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      progress.value = received / Number(programBytes);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Downloads the program and installs the service worker, which serves it from then on, offline too.
 * False if the browser refuses to store either.
 */
async function install() {
  try {
    const cache = await caches.open(`${new URL(".", location.href)} ${version}`);
    if (!(await cache.match(programAddress))) await cache.put(programAddress, await fetchProgram());
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await untilInstalled(registration);
    return true;
  } catch (error) {
    if (window.caches && navigator.serviceWorker && !(error instanceof DOMException)) throw error;
    return false;
  }
}

/** @param {ServiceWorkerRegistration} registration */
function untilInstalled(registration) {
  return new Promise((resolve, reject) => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant") reject(new Error("The service worker could not fetch the site."));
    });
    navigator.serviceWorker.ready.then(resolve);
  });
}

async function start() {
  const compiled = WebAssembly.compileStreaming(fetch(programAddress));
  const storage = await Storage.open();
  const host = new Host(storage);
  const word = host.takeWordFromLink();
  /** @type {Program} */
  const program = /** @type {any} */ ({
    arguments: word ? [word] : [],
    host,
    qtContainerElements: [document.getElementById("screen")],
    instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) {
      compiled
        .then(async (module) => done(await WebAssembly.instantiate(module, imports), module))
        .catch(() => showFailure("failed"));
      return {};
    },
    onAbort: () => showFailure("crashed"),
    preRun: [
      () => {
        program.ENV.LANG = language;
        storage.attach(program);
        host.attach(program);
      },
    ],
  });
  await startParlor(program);
  loading.remove();
  performance.mark("parlor-started");
  // A new version is fetched now, for the next visit. Offline, there is none to be had.
  navigator.serviceWorker
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => {});
}

async function load() {
  document.documentElement.lang = language;
  status.textContent = say("loading");
  if (!isSecureContext) return showFailure("insecure");
  const served = crossOriginIsolated && navigator.serviceWorker?.controller;
  const installed = served || (await install());
  // Threads need two headers that a plain file host does not send. The service worker adds them.
  if (crossOriginIsolated) {
    history.replaceState(null, "");
    return start();
  }
  if (!installed || history.state === "reloaded") return showFailure("refused");
  history.replaceState("reloaded", "");
  location.reload();
}

load().catch((error) => {
  showFailure("failed");
  throw error;
});
