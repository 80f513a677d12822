/** Before the first deal of a table or of a night: adding names, and dealing. */
import { dayOf } from "../../common/dates.js";
import { $, $input, hideIf, is, on, onTap, when, wording, write } from "../../common/dom.js";
import { splitList } from "../../common/names.js";
import { board, seatOf } from "../board.js";
import { now } from "../clock.js";
import { guard } from "../keys/guard.js";
import { refresh } from "../network/link.js";
import { send } from "../network/outbox.js";
import { say, table, watching } from "../page.js";
import { notify } from "../prompts.js";
import { countIn, isPicking, lineUp } from "../roster.js";

const ASK_AGAIN_AFTER = 5000;
const field = $input("#lobby-name");
const size = $input("#lobby-size");
/** Who won the game that an earlier night left unended: 0 for nobody. It is sent with the deal. @type {number | undefined} */
let winner;
/** The last game of the night before the one whose lobby is on screen. @type {number | undefined} */
let shownAfter;

/** The seat with this name, whatever its case and spacing. @param {string} typed */
export const seatNamed = (typed) => board.seats.find(({ name }) => !name.localeCompare(typed, undefined, { sensitivity: "accent", ignorePunctuation: true }));

/** Add what was typed, which claims no seat. The name of a regular counts them in. @returns {Promise<boolean>} whether that all went well */
async function addNames() {
  const typed = field.value.trim().replace(/[^\S\n]+/g, " ");
  const parts = splitList(typed, say("and"));
  const listed = parts.flatMap((part) => seatNamed(part) ?? []);
  const twice = listed.find(({ marks }) => !marks.includes("away"));
  if (twice) return (notify(say("listed", { name: twice.name })), false);
  countIn(listed.map(({ id }) => id));
  const names = listed.length ? parts.filter((part) => !seatNamed(part)).join(", ") : typed;
  field.value = "";
  if (!names) return true;
  const [known, takesPlace] = [board.seats.map(({ id }) => id), isPicking()];
  const added = await send({ type: "add_players", names }, names);
  if (!added) field.value ||= names;
  // The answer may come before the board that lists them.
  else if (takesPlace) countIn(added.players.map((/** @type {{id: number}} */ { id }) => id).filter((/** @type {number} */ id) => !known.includes(id)));
  return Boolean(added);
}

function show() {
  const [day, number] = [$("#unended-day"), board.earlier_game];
  // The second half of a double tap on Home lands here.
  if (number !== shownAfter) guard(table, "changing");
  shownAfter = number;
  if (day) write(day, say("fromDay", { day: dayOf(new Date(board.played_at ?? 0), { day: "numeric", month: "short" }) }));
  else winner = undefined;
  table.classList.toggle("unsettled", Boolean(day) && winner === undefined && !is(table, "centre"));
  if (winner !== undefined) write($(".settled u"), say(winner ? "wonGame" : "nobodysGame", { name: seatOf(winner)?.name ?? "", number }));
  hideIf($("#lobby-unlisted"), board.seats.length > 1);
}

let dealing = false;

/** @param {HTMLElement} button */
async function deal(button) {
  const unlisted = !size.closest("[hidden]");
  if (dealing || (unlisted && !size.reportValidity())) return;
  dealing = true;
  const listing = field.value.trim().length > 0;
  if (await addNames()) {
    const seats = unlisted && !(listing && board.seats.length > 1) ? size.valueAsNumber : undefined;
    const options = JSON.parse($input("[name=way]:checked")?.value ?? button.dataset.deal ?? "");
    const settled = winner === undefined ? {} : { force: true, winner: winner || undefined };
    const players = lineUp();
    if (players && players.length < 2 && !seats) notify(say("tapWhoIsHere"));
    else await send({ type: "deal", options, seats, players, ...settled }, wording(button));
  }
  dealing = false;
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
  on("change", "[name=way]", ({ dataset }) => write($("#way-note"), dataset.note ?? ""));
  onTap("[data-size-step]", ({ dataset }) => (Number(dataset.sizeStep) > 0 ? size.stepUp() : size.stepDown()));
  onTap("[data-won]", ({ dataset }) => ((winner = dataset.won ? Number(dataset.won) : undefined), show()));
  onTap("[data-deal]", deal);
  when("board", show);
}

// Nothing is recorded as a night ends, so a page that was left open has to ask for the lobby.
let askedAt = 0;
when("tick", () => {
  if (now() < (board.night_ends ?? Infinity) || now() - askedAt < ASK_AGAIN_AFTER || document.hidden) return;
  askedAt = now();
  void refresh();
});
