/** Going to and from My hand, and choosing whom the keypad records for. */
import { onTap, when } from "../../common/dom.js";
import { board, isMarked, previous, seatOf } from "../board.js";
import { closeSheets } from "../dialogs.js";
import { isSeated, keep, me, recordsFor, view } from "../me.js";
import { send, settled } from "../network/outbox.js";
import { openSheet } from "../sheets.js";

/** The view has changed, and the table has yet to be told. It waits until the board shows all that was tapped. */
let untold = false;

/** Other phones leave a seat's count alone while it is kept in My hand, so the table has to know. */
function tellWhoKeepsMyCount() {
  untold = !settled();
  const keeps = view() === "hand";
  if (!untold && isMarked(me(), "in") && !board.over && keeps !== isMarked(me(), "kept") && board.marks?.includes("hands")) {
    void send({ type: "edit_player", player: me(), has_phone: true, keeps_count: keeps }, seatOf(me())?.name ?? "");
  }
}

onTap("[data-view-hand]", () => {
  closeSheets();
  if (!seatOf(me())) return openSheet("claim");
  document.body.removeAttribute("data-keypad-open");
  keep(isMarked(me(), "out") ? { scoring: 0 } : { myHand: true });
});
onTap("[data-view-ring]", () => {
  keep(isMarked(me(), "out") ? { scoring: board.game } : { myHand: false });
});

/** @type {boolean | undefined} */
let wasInHand;
// Only when this phone opens, changes its view or sees a deal: two phones on one seat must not take turns correcting it.
for (const news of ["board", "me"]) {
  when(news, () => {
    if (!isSeated() || !["hand", "ring"].includes(view())) return;
    const inHand = view() === "hand";
    const changed = inHand !== wasInHand || (inHand && board.game !== previous.game);
    wasInHand = inHand;
    if (changed) tellWhoKeepsMyCount();
  });
}
when("tick", () => untold && tellWhoKeepsMyCount());

onTap("[data-open-keypad]", () => document.body.toggleAttribute("data-keypad-open", true));
onTap("[data-recording]", () => (seatOf(me()) ? keep({ justMe: !recordsFor() }) : openSheet("claim")));
