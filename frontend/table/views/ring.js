/** Seats the players round the screen as they sit round the table, with me at the bottom. */
import { $, $$, when, write } from "../../common/dom.js";
import { board, tileOf } from "../board.js";
import { me } from "../me.js";
import { wantedSeats } from "../prompts.js";
import { isInQuestion, numberOf } from "./parts.js";
import { MOST_IN_A_RING, places } from "./places.js";

function arrange() {
  const [ring, count] = [$("#ring"), board.seats.length];
  const first = Math.max(0, board.seats.findIndex(({ id }) => id === me()));
  if (!ring || !count) return;
  ring.dataset.size = count <= 3 ? "few" : count <= 8 ? "some" : "many";
  ring.style.setProperty("--count", String(count));
  ring.style.setProperty("--h", count > MOST_IN_A_RING ? `${96 / Math.ceil(count / 4)}%` : "");
  places(count).forEach(([x, y, edge], order) => {
    const index = (first + order) % count;
    const seat = board.seats[index];
    const tile = /** @type {HTMLElement} */ (tileOf(seat.id));
    for (const [name, value] of Object.entries({ x, y, order, place: index + 1, letters: seat.name.length })) tile.style.setProperty(`--${name}`, String(value));
    tile.dataset.edge = edge;
    // A long name is shown short, and every seat's −1 looks like the next one's.
    $(".face", tile).title = seat.name;
    for (const step of $$('[data-key]:not([data-key="take"])', tile)) step.setAttribute("aria-label", `${step.textContent} ${seat.name}`);
  });
}

/** The counts are drawn here too, since they may include this phone's waiting taps. */
function mark() {
  for (const seat of board.seats) {
    const tile = tileOf(seat.id);
    if (!tile) continue;
    const states = {
      me: seat.id === me(),
      choosable: wantedSeats()?.(tile) ?? false,
      pending: seat.marks.includes("pending"),
      unknown: seat.marks.includes("unknown"),
      deciding: seat.expected !== undefined && !board.over,
      "in-question": isInQuestion(seat),
    };
    for (const [name, holds] of Object.entries(states)) tile.classList.toggle(name, holds);
    const count = $(".count", tile);
    if (count) write(count, numberOf(seat));
    tile.style.setProperty("--full", String(Number(numberOf(seat)) / ((board.most ?? Infinity) + 1)));
  }
}

for (const news of ["board", "me"]) when(news, arrange);
for (const news of ["board", "sums", "me", "prompt"]) when(news, mark);
