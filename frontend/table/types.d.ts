/** What the server tells the table page. companion/web/boards/data.py writes it, and explains each field. */

export type Action = { type: string } & Record<string, any>;

export interface Key {
  label?: string;
  send?: Action;
  adds?: Record<string, any>;
  send_first?: Action[];
  asks?: string[];
  confirm?: string | null;
  opens?: string;
  is_move?: boolean;
  follows_turn?: boolean;
  repeatable?: boolean;
  if_tapped_twice?: Choice;
  if_duplicate?: Action;
  note?: string;
  rule?: string;
}

export interface Choice {
  label: string;
  key?: string;
  adds?: Record<string, any>;
  when?: string;
}

export interface Offer {
  label: string;
  key: string | Key;
  player?: number;
  adds?: Record<string, any>;
  loud?: boolean;
  since?: number;
  until?: number;
  once?: string;
}

export interface Remedy {
  label?: string;
  key: Key;
  types?: string[];
}

export interface Question {
  kind?: "seat" | "number" | "key" | "choice";
  text?: string;
  field?: string;
  oneself?: string | null;
  least?: number;
  most?: number;
  any_seat?: boolean;
  then?: Record<string, string[]>;
  choices?: Choice[];
}

export interface Note {
  text: string;
  remedies?: Remedy[];
  once?: boolean;
}

export interface Variant {
  until?: number;
  adds?: Record<string, any>;
  send_first?: Action[];
  note?: string;
}

export interface BoardSeat {
  id: number;
  name: string;
  cards: number | null;
  marks: string[];
  expected?: number;
  added_to?: number;
  picked_up?: number;
  tap?: string;
  keys?: Record<string, Key>;
  questions?: Record<string, Question | null>;
  dim?: string[];
  moves?: Variant[];
  says?: Record<string, string>;
}

export interface StackCard {
  add: number;
  player?: number | null;
  reverse?: boolean;
}

export interface Echo {
  action: Record<string, any>;
  device: string | null;
  version: number;
  text: string;
}

export interface Timer {
  ends: number;
  alarm: string;
}

export interface Latest {
  type: string;
  player?: number | null;
  at: number;
  version: number;
}

export interface Crowned {
  names: string;
  verdict: string;
  player: number;
  at: number;
}

export interface Board {
  version: number;
  step?: number;
  undo_owner?: string | null;
  now: number;
  build: string;
  screen: string;
  game: number;
  earlier_game?: number;
  played_at?: number;
  late_hands?: Record<number, number>;
  sitting_out?: number[];
  night_ends?: number;
  group?: string;
  over: boolean;
  paused: boolean;
  idle_from: number;
  device: string | null;
  latest?: Latest;
  crowned?: Crowned;
  includes?: string[];
  seats: BoardSeat[];
  timers: Record<string, Timer>;
  echoes: Echo[];
  marks?: string[];
  turn?: number;
  most?: number;
  stack?: number;
  stack_cards?: StackCard[];
  old_cards?: StackCard[];
  fades_at?: number;
  fades_after?: number;
  victim?: number;
  direction?: string;
  says?: Record<string, string>;
  keys?: Record<string, Key>;
  questions?: Record<string, Question | null>;
  offers?: Offer[];
  hints?: string[];
  pocket?: import("../pocket/types").Carried;
}

export interface Overrides {
  keys?: Record<string, Key>;
  questions?: Record<string, Question | null>;
}

export interface Controls {
  marked?: Record<string, Overrides>;
  keys: Record<string, Key>;
  questions: Record<string, Question>;
  notes: Record<string, Note>;
  remedies: Record<string, Remedy[]>;
}

export interface Page {
  key: string;
  code: string;
  watching: boolean;
  language: string;
  phrases: Record<string, string>;
  controls: Controls;
}
