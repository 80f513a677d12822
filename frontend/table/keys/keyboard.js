/** Digits type a count, letters choose a seat, and each other shortcut presses the key that the list under `?` names. */
import { digitOf } from "../../common/digits.js";
import { $, $$, isShown } from "../../common/dom.js";
import { playerOf, seatOf } from "../board.js";
import { showDialog } from "../dialogs.js";
import { wantedSeats } from "../prompts.js";

const SEATS = "abcdefghijkl";
let typed = "";

/** A key is taken by its place where that alone gives a digit, as on AZERTY, or a Latin letter. @param {KeyboardEvent} event */
function nameOf({ key, code, shiftKey }) {
  if (/^\p{Nd}$/u.test(key)) return digitOf(key);
  const byPlace = code.startsWith("Digit") ? !shiftKey : code.startsWith("Key") && key > "~";
  return (byPlace ? code.slice(-1) : key.replace("؟", "?")).toLowerCase();
}

/** What could be tapped just now. @param {string} css */
const inReach = (css) => $$(css, $("dialog[open]") ?? document).filter((each) => isShown(each) && getComputedStyle(each).pointerEvents !== "none");

/** The number's key takes the focus, for Enter to press. With no such key, the pad shows what was typed. @param {HTMLElement} pad */
function showTyped(pad) {
  pad.dataset.typed = typed;
  pad.tabIndex = -1;
  ($$("button", pad).find((key) => typed && isShown(key) && Number(key.textContent) === Number(typed)) ?? pad).focus();
}

/** @param {string} name @returns {boolean} whether it meant anything */
function follow(name) {
  const pad = $$(".numbers", $("dialog[open]") ?? document).find(isShown);
  if (pad && /^(\d|backspace)$/.test(name)) {
    typed = name === "backspace" ? typed.slice(0, -1) : typed + name;
    showTyped(pad);
    return true;
  }
  typed = "";
  if (name === "?") showDialog("shortcuts");

  const [face] = inReach(`.seat:nth-child(${[...SEATS].indexOf(name) + 1}) .face`);
  face?.focus();
  if (face && (wantedSeats() || seatOf(playerOf(face))?.tap)) face.click();

  const css = $$("[data-shortcut]").find(({ dataset }) => dataset.shortcut === name)?.dataset.presses;
  const keys = css ? inReach(css) : [];
  // Of the keys that every seat has, only the chosen seat's will do.
  const key = keys.find((each) => each.matches(".seat:focus-within *")) ?? keys.find((each) => !each.closest(".seat"));
  key?.click();
  return Boolean(face ?? key);
}

addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).matches("input, textarea, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
  // A key that is held down counts once.
  if (event.repeat ? event.key === "Enter" : follow(nameOf(event))) event.preventDefault();
});
addEventListener("click", () => (typed = ""));
