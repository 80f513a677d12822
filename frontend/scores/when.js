/** When a game was played: chosen in the phone's own time zone, and sent as Unix milliseconds. */
import { dayOf } from "../common/dates.js";
import { $, $input, make } from "../common/dom.js";

/** Today and a week back, so that last Friday has a key on a Friday too. */
const DAYS = 8;
const EVENING = 20;

/** The first `length` characters of 2027-01-15T20:04:31, in the phone's time zone. @param {Date} date @param {number} length */
export const local = (date, length) => new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, length);

/** @param {HTMLElement} group */
function offer(group) {
  const [field, sent, days] = [$input("[type=datetime-local]", group), $input("[name=played_at]", group), $(".days", group)];
  // The server's time, since it would refuse the present moment from a phone whose clock is fast.
  const now = new Date(Number(sent.dataset.now));

  const keys = Array.from({ length: DAYS }, (_, ago) => {
    const date = ago ? new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago, EVENING) : now;
    const label = ago ? dayOf(date, { weekday: "short", day: "numeric" }) : (days.dataset.today ?? "");
    return days.appendChild(make("button", label, { type: "button", value: local(date, 10), onclick: () => choose(date) }));
  });

  function markDay() {
    for (const key of keys) key.setAttribute("aria-pressed", String(key.getAttribute("value") === field.value.slice(0, 10)));
  }

  /** @param {Date} date */
  function choose(date) {
    [field.value, sent.value] = [local(date, 16), String(date.getTime())];
    markDay();
  }

  field.addEventListener("input", () => {
    // A date and time with no zone is read with the offset of that day, not of today.
    sent.value = String(new Date(field.value).getTime());
    markDay();
  });
  choose(new Date(Number(sent.value)));
}

if ($("#when")) offer($("#when"));
