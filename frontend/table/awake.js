/** Keep awake: by the wake lock where there is one, and otherwise by playing a video that shows nothing. */
import { $, make, when } from "../common/dom.js";
import { bellIsSet } from "../timers/bell.js";
import { board, previous } from "./board.js";
import { device } from "./network/outbox.js";
import { say } from "./page.js";
import { notify } from "./prompts.js";
import { byDefault, choose, chosen, switchedOn } from "./switches.js";

/** @type {WakeLockSentinel | undefined} */
let lock;
let asking = false;
/** @type {HTMLVideoElement | undefined} */
let video;

function makeVideo() {
  const made = /** @type {HTMLVideoElement} */ (make("video", "", { className: "waker", playsInline: true, disableRemotePlayback: true }));
  made.setAttribute("aria-hidden", "true");
  // Wound back by hand, because WebKit lets the screen sleep over a video that has `loop`.
  made.ontimeupdate = () => made.currentTime > made.duration / 2 && (made.currentTime = 0);
  // Fetched whole, since Safari plays nothing from a cache that cannot answer for part of a file.
  fetch($("[data-video]").dataset.video ?? "")
    .then(async (response) => ((made.src = URL.createObjectURL(await response.blob())), playIf(refused)))
    .catch(() => (made.remove(), (video = undefined)));
  return document.body.appendChild(made);
}

/** The video can pause the phone's music, so it plays only for somebody who has asked. @param {boolean} refused */
function playIf(refused) {
  if (!refused || !chosen("awake") || document.hidden) return video?.pause();
  video ??= makeVideo();
  // An iPhone plays one sound at a time, and the bell matters more.
  video.muted = bellIsSet();
  video.play().catch(() => {});
}

let refused = !navigator.wakeLock;

// A lock ends whenever the page is hidden, and some browsers grant one only after a tap.
async function hold() {
  playIf(refused);
  if (chosen("awake") === false) return void lock?.release();
  if (!navigator.wakeLock || asking || lock?.released === false) return;
  asking = true;
  lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  asking = false;
  refused = !lock;
  byDefault("awake", !refused);
  if (!switchedOn("awake")) void lock?.release();
  playIf(refused);
}

when("board", () => {
  const isFirstDeal = board.game === 1 && previous.game === 0 && previous.version < board.version && board.device === device;
  if (isFirstDeal && refused && chosen("awake") === undefined) notify(say("willLock"), [{ text: say("keepAwake"), run: () => choose("awake", true) }]);
});
when("wake", hold);
when("bell", () => playIf(refused));
addEventListener("click", hold);
void hold();
