/** What a new board sets off: movement, sound and speech. Each is harmless where the browser lacks it. */
import { $, make, when, write } from "../common/dom.js";
import { board, previous, tileOf } from "./board.js";
import { me } from "./me.js";
import { language, say } from "./page.js";
import { CUES, cue } from "./sound.js";
import { switchedOn } from "./switches.js";

/** A semitone higher for each card that would have to be drawn. @param {number} total */
const stackCue = (total) => [[0, 7].map((step) => 196 * 2 ** ((Math.min(total, 40) + step) / 12)), [20 + total * 3]];

let hasSpoken = false;

// iOS speaks only after one utterance has started inside a tap.
addEventListener("click", () => switchedOn("speech") && !hasSpoken && speak(""));

/** @param {string} text */
function speak(text) {
  if (!window.speechSynthesis) return;
  hasSpoken ||= !text;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
}

/** @param {string} text */
export function announce(text) {
  write($("#announcer"), text);
  if (switchedOn("speech")) speak(text);
}

/** @param {Element | null | undefined} element @param {PropertyIndexedKeyframes} frames */
function move(element, frames, duration = 350) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element?.animate(frames, { duration, easing: "ease-out" });
}

function throwConfetti() {
  for (let piece = 0; piece < 36; piece++) {
    const card = document.body.appendChild(make("i", "", { className: `confetti hue-${piece % 12}` }));
    const [across, up] = [Math.random() * 90 - 45, Math.random() * 25];
    const translate = ["0 0", `${across * 0.8}vw ${-up}vh`, `${across}vw ${50 - up}vh`];
    move(card, { translate, rotate: ["0deg", `${across * 20}deg`], opacity: [1, 1, 0] }, 1600);
    void Promise.allSettled(card.getAnimations().map((flight) => flight.finished)).then(() => card.remove());
  }
}

/** @returns {boolean} whether somebody has just been knocked out */
function moveSeats() {
  let knockedOut = false;
  for (const { id, cards, marks } of board.seats) {
    const [earlier, tile] = [previous.seats.find((seat) => seat.id === id), tileOf(id)];
    if (earlier?.cards !== cards) for (const count of [tile?.querySelector(".count"), id === me() ? $(".own .huge") : null]) move(count, { scale: [1.3, 1] });
    if (!marks.includes("out") || earlier?.marks.includes("out") !== false) continue;
    move(tile?.querySelector(".face"), { rotate: ["0deg", "-7deg", "6deg", "-4deg", "0deg"] }, 500);
    knockedOut = true;
  }
  return knockedOut;
}

/** @returns {boolean} whether it has just become my turn */
function showChanges() {
  const knockedOut = moveSeats();
  const { stack = 0 } = board;
  const grown = stack > (previous.stack ?? 0);
  if (board.direction !== previous.direction) move($(".flow"), { opacity: [0, 1], rotate: ["180deg", "0deg"] }, 500);
  if (grown) move($(".middle .stack-pile"), { scale: [1.15 + Math.min(stack, 30) / 50, 0.95, 1], rotate: [`${-stack / 2}deg`, "3deg", "0deg"] }, 450);

  const myTurn = Boolean(board.turn) && board.turn === me() && previous.turn !== me();
  if (board.over && !previous.over) {
    move($(".won"), { scale: [0.3, 1.15, 1] }, 700);
    if ($(".winner")) throwConfetti();
    cue(CUES.win);
  } else if (knockedOut) cue(CUES.out);
  else if (grown) cue(stackCue(stack));
  else if (board.victim && board.victim === me() && previous.victim !== me()) cue(CUES.attack);
  else if (myTurn) cue(CUES.turn);
  return myTurn;
}

when("sums", showChanges);
when("board", () => {
  if (previous.version === board.version) return;
  const myTurn = showChanges();
  announce([$("#said")?.textContent, myTurn ? say("yourTurn") : ""].join(" ").trim());
});
