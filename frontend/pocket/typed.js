/** Reads what is typed: names, lists of names, minutes and numbers. At a table the server does this. */
import { digitOf } from "../common/digits.js";
import { splitList } from "../common/names.js";
import { say as phrase } from "../table/page.js";
import { notify } from "../table/prompts.js";
import { nameOf, numbers, say } from "./given.js";
import { appearance } from "./records.js";
import { Refusal } from "./rules/referee.js";
import { asClock } from "./rules/state.js";

/** @param {string} typed */
function tidy(typed) {
  const name = typed.replace(/[\u202a-\u202e\u2066-\u2069\p{Cc}\p{Cs}\s]+/gu, " ").trim().normalize();
  if ([...name].length > numbers.longest_name) throw new Refusal("malformed", say("longName", { most: numbers.longest_name }));
  return /[^\p{Default_Ignorable_Code_Point}\s]/u.test(name) ? name : "";
}

/** Players are matched by name when games are added to a table, so no two may share one. @param {string[]} names */
function requireDistinct(names) {
  const looks = names.map(appearance);
  const twice = names.find((name, place) => name && looks.indexOf(looks[place]) < place);
  if (twice) throw new Refusal("malformed", say("sameName", { name: twice }));
}

/** The action with its names as they are stored. Throws a `Refusal`. @param {import("../table/types").Action} action @param {import("./types").Table} table */
export function tidied(action, table) {
  const others = table.players.filter(({ id }) => id !== action.player).map(({ id }) => nameOf(table, id));
  if (action.options?.tracking === "cards") throw new Refusal("malformed", say("noSuchAction"));
  for (const [name, value] of Object.entries(action.options ?? {})) {
    const [lowest, highest] = numbers.ranges[name] ?? [];
    const number = typeof value === "string" ? [...value].length : value;
    if (!(number < lowest || number > highest)) continue;
    const isTime = name.endsWith("_seconds");
    throw new Refusal("malformed", isTime ? say("timeOutOfRange", { lowest: asClock(lowest), highest: asClock(highest) }) : say("out_of_range", { number, lowest, highest }));
  }
  if (action.names !== undefined) {
    const names = splitList(action.names, phrase("and")).map(tidy).filter(Boolean);
    if (!names.length) throw new Refusal("malformed", say("noNames"));
    requireDistinct([...others, ...names]);
    return { ...action, names: names.join("\n") };
  }
  if (action.name === undefined) return action;
  const name = tidy(action.name);
  requireDistinct([...others, name]);
  return { ...action, name };
}

/** For "seconds", a bare number is minutes. @param {string} unit @param {string} typed @returns {number | undefined} */
export function read(unit, typed) {
  const text = typed.normalize("NFKC").replace(/\p{Cf}/gu, "").trim().toLowerCase().replace(/\p{Nd}/gu, digitOf);
  if (unit !== "seconds") return /^\d{1,9}$/.test(text) ? Number(text) : void notify(say("typeNumber"));
  const worded = text.replace(/^(\d+) ?: ?([0-5]\d)$/, "$1m$2").replace(/[,٫]/, ".");
  const [whole, hours = 0, minutes = 0, seconds = 0] = worded.match(`^${numbers.duration}$`) ?? [];
  return whole && !/\.\d{3}/.test(worded) ? Math.round(+hours * 3600 + +minutes * 60 + +seconds) : void notify(say("typeMinutes"));
}
