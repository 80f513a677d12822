/** Before the first deal: taking a seat, adding names, and dealing. */
import { $, $input, on, onTap, when, wording, write } from "../../common/dom.js";
import { board, isMarked, playerOf, seatOf } from "../board.js";
import { claim, keep, me } from "../me.js";
import { send } from "../network/outbox.js";
import { code, say, watching } from "../page.js";
import { ask } from "../prompts.js";
import { openSheet } from "../sheets.js";

const field = $input("#lobby-name");
const size = $input("#lobby-size");

/** Whatever their case and spacing. @param {string} one @param {string} other @param {"accent" | "base"} [sensitivity] "base" ignores accents too */
export const isSameName = (one, other, sensitivity = "accent") => !one.localeCompare(other, undefined, { sensitivity, ignorePunctuation: true });

/** The seat with this name, or else with one that differs only in its accents. @param {string} typed */
export const seatNamed = (typed) => board.seats.find(({ name }) => isSameName(name, typed)) ?? board.seats.find(({ name }) => isSameName(name, typed, "base"));

const typedNames = () => field.value.trim().replace(/[^\S\n]+/g, " ");

/** BoardSeat what was typed, which claims no seat. @returns {Promise<{players: {id: number, name: string}[]} | null>} */
async function addNames() {
  const names = typedNames();
  if (!names) return null;
  field.value = "";
  const table = await send({ type: "add_players", names }, names);
  if (!table) field.value ||= names;
  return table;
}

/** Take the seat with the name that was typed, adding it if it is not listed. */
async function join() {
  const name = typedNames();
  if (!name) return field.focus();
  const listed = seatNamed(name);
  const free = listed && !isMarked(listed.id, "phone");
  // Zoë may have been listed as Zoe, but Dũng and Dung are two people.
  const isListed = free && (isSameName(listed.name, name) || (await ask(say("isThatYou", { name: listed.name }), [[say("itsMe"), true], [say("someoneElse"), false]])));
  if (isListed === null) return;
  if (free && isListed) return void ((field.value = ""), claim(listed.id));
  const newest = (await addNames())?.players.sort((one, other) => other.id - one.id)[0];
  if (newest && !seatOf(me()) && newest.name.normalize() === name.normalize()) void claim(newest.id);
}

if (!watching) {
  on("submit", "#lobby-names", (_form, event) => {
    event.preventDefault();
    void addNames();
  });
  // A one-line field would run a pasted column of names together.
  field.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text").trim() ?? "";
    if (!pasted.includes("\n")) return;
    event.preventDefault();
    field.setRangeText(pasted.replace(/\s*\n\s*/g, ", "), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  });
  onTap("#lobby-join", join);
  on("change", "[name=way]", ({ dataset }) => write($("#way-note"), dataset.note ?? ""));
  onTap("[data-size-step]", ({ dataset }) => (Number(dataset.sizeStep) > 0 ? size.stepUp() : size.stepDown()));
  onTap(".roll button", (row) => (seatOf(me()) ? openSheet("players") : claim(playerOf(row))));

  let dealing = false;
  onTap("[data-deal]", async (button) => {
    const unlisted = !size.closest("[hidden]");
    if (dealing || (unlisted && !size.reportValidity())) return;
    dealing = true;
    const listing = field.value.trim().length > 0;
    await addNames();
    // Names that were refused are back in the field, to be mended before any deal.
    if (field.value.trim()) return void (dealing = false);
    const seats = unlisted && !(listing && board.seats.length > 1) ? size.valueAsNumber : undefined;
    // The phone that deals has seen the names, and is not asked whose it is.
    if (me() === undefined) keep({ player: 0 });
    await send({ type: "deal", options: JSON.parse($input("[name=way]:checked")?.value ?? button.dataset.deal ?? ""), seats }, wording(button));
    dealing = false;
  });

  for (const news of ["board", "me"]) {
    when(news, () => {
      field.placeholder = say(seatOf(me()) || !code ? "addName" : "yourName");
      field.setAttribute("aria-label", field.placeholder);
      $("#lobby-unlisted").hidden = board.seats.length > 1;
    });
  }
}

/** A phone that has not said whose it is gets asked, once there is a game to join. */
export function askWhoIAm() {
  if (me() !== undefined || !board.game || !board.seats.length) return;
  // Closing the sheet is an answer too, so it is not asked again.
  keep({ player: 0 });
  openSheet("claim");
}
