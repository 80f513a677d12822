/** A phone takes a seat. The server says which: see tables/arriving.py. */
import { $, $input, on, onTap, when } from "../common/dom.js";
import { board, seatOf } from "./board.js";
import { closeSheets } from "./dialogs.js";
import { claim, hostsTonight, keep, me, sit } from "./me.js";
import { send, settled } from "./network/outbox.js";
import { say, table } from "./page.js";
import { notify } from "./prompts.js";
import { openSheet } from "./sheets.js";

/** What to do in the sheet that is being fetched. @type {(() => void) | undefined} */
let onOpening;
/** The seat that the server has given this phone is on no board before this version. */
let seatedAt = 0;
/** The seat and the game for which this phone has been told that it is left out. */
let told = "";

/** @param {string} sheet @param {() => void} then */
function open(sheet, then) {
  onOpening = then;
  openSheet(sheet);
}
when("sheet", () => {
  // Not at once, since a sheet is then scrolled to its top.
  if (onOpening && $("#sheet[open]")) queueMicrotask(onOpening);
  onOpening = undefined;
});

/** Take a half-typed name along into a sheet. @param {string} sheet @param {HTMLInputElement} field */
function carry(sheet, field) {
  const typed = field.value;
  field.value = "";
  open(sheet, () => {
    const box = $input("#claim-name, #new-name");
    box?.setRangeText(typed, 0, 0, "end");
    if (typed) box?.focus();
  });
}

on("recorded", ".joining", (form, /** @type {any} */ { detail }) => {
  seatedAt = detail.version;
  $input("[name=name]", form).value = "";
  closeSheets();
  sit(detail.player);
});
onTap("#no-seat", () => (closeSheets(), sit(0)));
// A regular's tap on their own name tells whoever deals that they are here.
onTap(".guest .roll [data-pick], .roll .me.away [data-pick]", ({ dataset }) => claim(Number(dataset.pick)));
function host() {
  table.classList.remove("guest");
  keep({ player: me() ?? 0, hostedAt: Date.now() });
}
onTap("#set-up", host);
onTap("#lobby-join", () => {
  const [typed, field] = [$input("#lobby-name"), $input("#guest-name")];
  if (!typed.value.trim()) return openSheet("claim");
  [field.value, typed.value] = [typed.value, ""];
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.form?.requestSubmit();
});

const isLeftOut = () => Boolean(board.game && me() && !seatOf(me()) && (!board.over || board.sitting_out?.includes(me() ?? 0)));

function dealMeIn() {
  const cards = board.late_hands?.[me() ?? 0];
  if (board.over) void send({ type: "edit_player", player: me(), sitting_out: false }, say("dealMeIn"));
  else if (cards) void send({ type: "deal_in", player: me(), cards }, say("dealMeIn"));
  // They have been removed from the table.
  else open("players", () => $("#new-name").focus());
}

function followGame() {
  if (!board.game || !board.seats.length || !settled() || board.version < seatedAt || $("#guest.sending")) return;
  if (me() === undefined) {
    // Closing the sheet is an answer too, so it is not asked again.
    keep({ player: 0 });
    carry("claim", $input("#guest-name"));
  } else if (isLeftOut() && told !== `${me()} ${board.game}`) {
    told = `${me()} ${board.game}`;
    notify(say("notInGame"), [{ text: say("dealMeIn"), run: dealMeIn }], isLeftOut);
  }
}

/** For a phone that may be somebody's own. @param {boolean} isHost it has come from the home page */
export function arrive(isHost) {
  table.classList.toggle("guest", me() === undefined);
  if (isHost && !board.game) host();
  for (const news of ["board", "outbox", "me"]) when(news, () => setTimeout(followGame));
  when("board", () => {
    if (board.earlier_game && !hostsTonight()) table.classList.add("guest");
    if (!board.game) return;
    if ($input("#lobby-name").value.trim()) carry("players", $input("#lobby-name"));
    table.classList.remove("guest");
  });
}
