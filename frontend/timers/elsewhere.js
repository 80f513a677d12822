/** A table's alarm and bell on its other pages: the rules, the scores and the log. */
import { request } from "../common/http.js";
import { currentBoard } from "../table/network/current.js";
import { alarms } from "./alarm.js";
import { bellIsSet, setBell } from "./bell.js";

const FETCH_EVERY = 4000;

const key = location.pathname.match(/^\/t\/([\w-]+)/)?.[1] ?? new URLSearchParams(location.search).get("table") ?? "";
/** @type {import("./alarm.js").Timers | undefined} */
let board;
let offset = 0;
let fetchedAt = 0;
let failed = false;
let ticking = 0;

const now = () => Date.now() + offset;

async function fetchBoard() {
  fetchedAt = Date.now();
  const fetched = await currentBoard(key);
  failed = !fetched;
  if (fetched) [board, offset] = [fetched, fetched.now - Date.now()];
  else if ((await request(`/t/${key}/board`, FETCH_EVERY)).status === 404) letGo();
  return fetched;
}

/** The table has been deleted, or has new keys. Its own pages say so once loaded again, and the rules stay. */
function letGo() {
  clearInterval(ticking);
  setBell({ timers: {}, paused: false, now: 0 }, now, false);
  if (location.pathname.startsWith("/t/")) location.reload();
}

// Pocket shows the rules in a frame, and rings over it by itself.
if (/^[\w-]+$/.test(key) && key !== "pocket") {
  const check = alarms(key, fetchBoard);
  ticking = setInterval(() => {
    if ((!document.hidden || bellIsSet()) && Math.abs(Date.now() - fetchedAt) >= FETCH_EVERY) void fetchBoard();
    if (!board) return;
    check(board, now());
    setBell(board, now, failed && !document.hidden);
  }, 250);
}
