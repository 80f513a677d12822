/** Pocket's own shapes. They are stored and travel as a file, so add fields only with defaults, and teach upgrade.js any that changes. */
import type { Action } from "../table/types";

export interface Player {
  id: number;
  /** Empty if nobody has given one. */
  name: string;
  /** At the table that was carried on, before its present game. Only a book's first chapter is read for them. */
  wins?: number;
  /** Those of them that are from that game's night. */
  wins_tonight?: number;
  sitting_out?: boolean;
}

/** companion/games/siko/state.py explains these fields. */
export interface Seat {
  player: number;
  cards: number;
  /** `cards` then says no more than whether they are in, out or have won. */
  uncounted?: boolean;
  neglected?: boolean;
  unsure?: boolean;
  expected?: number;
  added_to?: number;
  picked_up?: number;
  corrected?: { at: number; was: number; cards: number };
  asked?: "check" | "moved";
  called?: boolean;
  caught?: boolean;
}

export interface StackCard {
  add: number;
  player?: number;
  reverse?: boolean;
}

/** Its times are on the table's clock, which stands still in a pause. */
export interface Game {
  seats: Seat[];
  opener: number;
  dealt: number;
  out_at: number;
  stack: StackCard[];
  /** The stack that this one's only card replaced. */
  old_stack?: StackCard[];
  touched_at?: number;
  knockouts: [player: number, at: number][];
  reversed?: boolean;
  started?: boolean;
  counting?: boolean;
  stacks_since_count?: number;
  idle_last_card?: string;
  just_out?: number;
  mercy_used?: boolean;
  life_saved?: number;
  winner?: number;
  won_by?: "empty_hand" | "last_standing";
}

/** companion/web/boards/siko/carried.py writes a real table in this form. */
export interface Table {
  players: Player[];
  players_ever: number;
  /** Only what has been chosen. */
  options: Record<string, any>;
  /** How many games have been dealt. */
  number: number;
  game?: Game;
  last_winner?: number;
  paused_at?: number;
  paused_before?: number;
  timer_ends?: number;
}

/** An action of the API, with its id and when it was tapped. One that an earlier release recorded has that release's `format`. */
export type Step = Action & { id: string; at: number; format?: number };

/** How things stand after a step. */
export interface Stands {
  table: Table;
  /** The last line. */
  text: string;
  /** The words on the Undo key, and whose tap it would take back. */
  label: string;
  whose?: number;
  step?: Step;
}

/** Which real table a game was carried on from, and at what point. It holds no key. */
export type Origin = [version: number, dealVersion: number, dealtAt: number];

/** One game, or the time before the first. The deal that ends it is its last step. */
export interface Chapter {
  id: string;
  at: number;
  start: Table;
  steps: Step[];
  origin?: Origin;
}

export interface Book {
  format: number;
  id: string;
  /** When it was last written. */
  at: number;
  chapters: Chapter[];
  /** The key of the table that it carries on from, until it is handed back. */
  key?: string;
  /** The key of the table that it was last added to. */
  added_to?: string;
  /** Its game is its table's again, so Pocket does not open on it. */
  handed_back?: boolean;
}

/** Somebody who has had one or more of a book's player ids. `id` is the latest. */
export interface Person {
  id: number;
  name: string;
  left?: boolean;
}

/** A finished game. */
export interface Result {
  /** When it was last played on. */
  at: number;
  players: number[];
  winner: number;
  chapter: Chapter;
}

/** Worked out from a book, and never stored. */
export interface Records {
  results: Result[];
  people: Map<number, Person>;
  /** The players that it began with, who bring their wins if it was carried on from a table. */
  brought: { at: number; players: Player[] };
}

export interface Row extends Person {
  wins: number;
}

export interface Standings {
  /** Most wins first. */
  rows: Row[];
  /** Unknown if a table's wins are among them. */
  games?: number;
}

/** What a board gives Pocket to carry on from. Its table lacks what the board's seats say already. */
export interface Carried {
  table: Table;
  origin?: Origin;
}

/** companion/pocket/given.py supplies these. */
export interface Numbers {
  options: Record<string, any>;
  ranges: Record<string, number[]>;
  duration: string;
  title: string;
  least_players: number;
  most_players: number;
  most_seated: number;
  most_cards: number;
  longest_name: number;
  longest_timer: number;
  life_saver_less: number;
  mercy_less: number;
  mercy_seconds: number;
  larger_group: number;
  larger_group_mercy_seconds: number;
  penalty: number;
  danger_within: number;
  nobody_counts_after: number;
  tap_may_trail: number;
  night_gap: number;
  fades_after: number;
  life_saver_for: number;
  alarm_for: number;
  told_late_for: number;
  most_file_bytes: number;
  most_file_games: number;
}

/** A sentence, or its plural forms after a string that has, for each count, the place of its form. */
export type Words = Record<string, string | string[]>;

export type Say = (name: string, blanks?: Record<string, any>) => string;
