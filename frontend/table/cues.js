/** What a new board sets off: a moment, movement, sound and speech. Each is harmless where the browser lacks it. */
import { $, is, when, write } from "../common/dom.js";
import { board, confirmedBoard, previous, tileOf } from "./board.js";
import { now } from "./clock.js";
import { me } from "./me.js";
import { momentOf } from "./moments.js";
import { language, say, table } from "./page.js";
import { show } from "./show.js";
import { CUES, cue } from "./sound.js";
import { switchedOn } from "./switches.js";

/** A semitone higher for each card that would have to be drawn. @param {number} total */
const stackCue = (total) => [[0, 7].map((step) => 196 * 2 ** ((Math.min(total, 40) + step) / 12)), [20 + total * 3]];

/** "Speak plays" reads every line. The centre view's switch reads only those that a table would shout. */
const speaks = (isShouted = true) => switchedOn("speech") || (isShouted && switchedOn("aloud") && is(table, "centre"));
let hasSpoken = false;

// iOS speaks only after one utterance has started inside a tap.
addEventListener("click", () => speaks() && !hasSpoken && speak(""));

/** @param {string} text */
function speak(text) {
  if (!window.speechSynthesis) return;
  hasSpoken ||= !text;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
}

/** @param {string} text */
export function announce(text, isShouted = true) {
  write($("#announcer"), text);
  if (speaks(isShouted)) speak(text);
}

/** @param {Element | null | undefined} element @param {PropertyIndexedKeyframes} frames */
function move(element, frames, duration = 350) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element?.animate(frames, { duration, easing: "ease-out" });
}

const isMyTurnNow = () => Boolean(board.turn) && board.turn === me() && previous.turn !== me();

/** @param {number[][]} [sound] in place of the one that the changes would make */
function showChanges(sound) {
  for (const { id, cards } of board.seats) {
    if (previous.seats.find((seat) => seat.id === id)?.cards === cards) continue;
    for (const count of [tileOf(id)?.querySelector(".count"), id === me() ? $(".own .huge") : null]) move(count, { scale: [1.3, 1] });
  }
  const { stack = 0 } = board;
  const grown = stack > (previous.stack ?? 0);
  if (board.direction !== previous.direction) move($(".flow"), { opacity: [0, 1], rotate: ["180deg", "0deg"] }, 500);
  if (grown) move($(".middle .stack-pile"), { scale: [1.15 + Math.min(stack, 30) / 50, 0.95, 1], rotate: [`${-stack / 2}deg`, "3deg", "0deg"] }, 450);

  if (sound) cue(sound);
  else if (grown) cue(stackCue(stack));
  else if (board.victim && board.victim === me() && previous.victim !== me()) cue(CUES.attack);
  else if (isMyTurnNow()) cue(CUES.turn);
}

/** The server's board before this one. A moment waits for the server's word, and none comes of this phone's sums. */
let heard = confirmedBoard();

when("sums", () => showChanges());
when("board", () => {
  const before = heard;
  heard = confirmedBoard();
  if (before.version === heard.version) return;
  const moment = is(table, "ready") ? momentOf(before, heard, now()) : undefined;
  if (moment) show(moment);
  showChanges(moment && CUES[moment.kind]);
  const said = moment?.verdict ? `${moment.seat.name} ${moment.verdict}` : $("#said")?.textContent;
  const line = [said, isMyTurnNow() ? say("yourTurn") : ""].join(" ").trim();
  announce(line, Boolean(moment) || (before.stack ?? 0) !== (heard.stack ?? 0));
});
