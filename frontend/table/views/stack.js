/** Draws the stack that is aimed at nobody: in the middle, on each seat's key, and in its own sheet. */
import { $, $$, make, tell, when, write } from "../../common/dom.js";
import { board, playerOf, previous, seatOf } from "../board.js";
import { tableNow } from "../clock.js";
import { guard } from "../keys/guard.js";
import { device } from "../network/outbox.js";
import { say, table } from "../page.js";
import { isStacking } from "../sums.js";

/** More than these do not fit in the middle, which then shows the latest. */
const MOST_CHIPS = 5;

const sheet = /** @type {HTMLDialogElement | null} */ ($("#stack"));
let wasStacking = false;
let listed = "";

/** What is true of the stack, whoever faces it. @param {number} total @param {number} least */
function caption(total, least) {
  const outWith = (board.most ?? 0) + 1 - total;
  if (!wasStacking) return say("oldStack");
  if (!board.marks?.includes("stacks")) return say("stackOrPickUp", { least });
  return outWith > 1 ? say("outWith", { cards: outWith }) : say("anyoneOut");
}

function draw() {
  const { stack_cards: cards = [], stack: total = 0 } = board;
  wasStacking = isStacking(board, tableNow());
  // With no stack these keys are hidden, and a seat that is left as the server drew it need not be morphed.
  for (const key of cards.length ? $$('.seat [data-key="take"]') : []) {
    write(key, `+${total}`);
    key.setAttribute("aria-label", `${seatOf(playerOf(key))?.name}: ${say("pickUp", { total })}`);
  }
  listCards(cards);
  const pile = $("#pile");
  if (!pile) return;
  pile.hidden = !cards.length;
  pile.classList.toggle("faded", !wasStacking);
  const chips = make("span", "", { className: "chips", dir: "ltr" });
  if (cards.length > MOST_CHIPS) chips.append("…");
  for (const { add } of cards.slice(cards.length > MOST_CHIPS ? 1 - MOST_CHIPS : 0)) chips.append(make("i", String(add)), " ");
  const parts = [make("b", `+${total}`, { className: "total", dir: "ltr" }), " ", chips, make("small", caption(total, cards.at(-1)?.add ?? 0))];
  pile.replaceChildren(...(cards.length ? parts : []));
}

/** @param {import("../types").StackCard[]} cards */
function listCards(cards) {
  if (!cards.length) sheet?.close();
  const wanted = JSON.stringify(cards);
  if (!sheet || wanted === listed) return;
  listed = wanted;
  const keys = cards.map(({ add, player, reverse }, index) => {
    const name = seatOf(player ?? undefined)?.name ?? "";
    const key = make("button", "", { className: "draws" });
    key.setAttribute("aria-label", `${index + 1}. ${say("takeOff", { card: `${reverse ? "↺ " : ""}+${add} ${name}`.trim() })}`);
    key.append(make("span", reverse ? "↺" : ""), make("b", `+${add}`), make("bdi", name));
    Object.assign(key.dataset, { key: "unstack", index });
    return key;
  });
  $("#stack-cards").replaceChildren(...keys);
}

// Another phone's tap may turn +1 into the pick-up, or back, just as this thumb comes down.
when("board", () => isStacking(board, tableNow()) !== isStacking(previous, tableNow()) && board.device !== device && guard(table, "settling"));
when("tick", () => {
  if (!wasStacking || !board.stack_cards?.length || isStacking(board, tableNow())) return;
  guard(table, "settling");
  tell("faded");
});
for (const news of ["board", "sums", "faded"]) when(news, draw);
