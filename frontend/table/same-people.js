/** A new table with the people of an old one would split their scores, so offer the old one. */
import { when } from "../common/dom.js";
import { knownTables } from "../common/groups.js";
import { moveTable } from "../common/moving.js";
import { board } from "./board.js";
import { markTold, wasTold } from "./me.js";
import { code, key, say } from "./page.js";
import { asking, notify } from "./prompts.js";
import { seatNamed } from "./views/lobby.js";

/** The table that has most of the people here, where they are at least half of either. */
function earlierTable() {
  const named = board.seats.filter(({ marks }) => !marks.includes("unnamed"));
  const scored = knownTables()
    .filter((table) => table.key !== key && table.games !== 0)
    .map((table) => {
      const theirs = table.names.split(", ");
      const shared = new Set(theirs.map(seatNamed).filter((seat) => seat && named.includes(seat))).size;
      return { table, shared, enough: shared >= 2 && 2 * shared >= theirs.length && 2 * shared > named.length };
    });
  return scored.filter(({ enough }) => enough).sort((a, b) => b.shared - a.shared)[0]?.table;
}

/** @param {string} earlier */
async function goTo(earlier) {
  const othersJoined = board.seats.filter(({ marks }) => marks.includes("phone")).length > 1;
  await moveTable(key);
  location.assign(`/t/${earlier}${othersJoined ? "#invite" : "#host"}`);
}

let offeredFor = "";

// Each tap takes a notice down, so it comes back with each new name. A deal may bring the names too.
when("board", () => {
  const names = board.seats.map(({ name }) => name).join();
  if (!code || board.game > 1 || board.earlier_game || board.over || board.group || names === offeredFor || wasTold("samePeople") || asking()) return;
  offeredFor = names;
  const earlier = earlierTable();
  if (earlier && board.game) markTold("samePeople");
  if (earlier) notify(say("samePeople", { name: earlier.group || earlier.names }), [{ text: say("goThere"), run: () => goTo(earlier.key) }]);
});
