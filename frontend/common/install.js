/** Being an app: the service worker, and hints at what this browser and address allow. */
import { $, $$, onTap, when } from "./dom.js";

/** @type {any} */
let invitation;

function showHints() {
  const installed = matchMedia("(display-mode: standalone)").matches;
  /** @type {Record<string, boolean>} */
  const needed = {
    https: !isSecureContext,
    install: isSecureContext && !installed && !invitation,
    vibration: "vibrate" in navigator,
  };
  for (const hint of $$("[data-needs]")) hint.hidden = !needed[hint.dataset.needs ?? ""];
  for (const button of $$("[data-install]")) button.hidden = !invitation;
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = event;
  showHints();
});
onTap("[data-install]", () => {
  invitation.prompt();
  invitation = undefined;
  showHints();
});
when("sheet", showHints);
showHints();

const workers = navigator.serviceWorker;

/** What says that a page opens offline is shown only once the worker has that page. */
async function showPromises() {
  for (const promise of $$("[data-if-kept]")) promise.hidden = !(workers.controller && (await caches.match(promise.dataset.ifKept ?? "", { ignoreVary: true })));
}

// Inside a frame, the page around it has seen to this.
if (workers && parent === window) {
  // This page loaded before the worker, or before the new release's, which has yet to keep it.
  const keep = () => workers.controller?.postMessage({ keep: location.pathname });
  workers.addEventListener("controllerchange", keep);
  keep();
  workers.addEventListener("controllerchange", showPromises);
  showPromises().catch(() => {});
  addEventListener("load", () => workers.register($("[data-worker]")?.dataset.worker ?? "/sw.js").catch(() => {}));
}
