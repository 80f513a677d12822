/** What the server tells the table page. companion/web/boards/data.py writes it, and explains each field. */

export type Action = { type: string } & Record<string, any>;

export interface Key {
  use?: string;
  label?: string;
  player?: number;
  send?: Action;
  again?: boolean;
  adds?: Record<string, any>;
  first?: Action[];
  asks?: string[];
  confirm?: string | null;
  unless_by?: string | null;
  opens?: string;
  move?: boolean;
  follows_turn?: boolean;
  several?: boolean;
  repeats?: boolean;
  picks_up?: boolean;
  if_same?: Action;
  twice?: Key;
  after?: string;
  rule?: string;
  loud?: boolean;
  when?: string;
  since?: number;
  until?: number;
  once?: string;
  automatic?: boolean;
  types?: string[];
}

export interface Question {
  kind?: "seat" | "number" | "key" | "choice";
  text?: string;
  field?: string;
  among?: string;
  oneself?: string | null;
  least?: number;
  most?: number;
  any_seat?: boolean;
  then?: Record<string, string[]>;
  choices?: Key[];
}

export interface Note {
  text: string;
  choices?: Key[];
  once?: boolean;
}

export interface Variant {
  until?: number;
  adds?: Record<string, any>;
  first?: Action[];
  after?: string;
}

export interface Seat {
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

export interface Board {
  version: number;
  step?: number;
  now: number;
  build: string;
  screen: string;
  game: number;
  group?: string;
  over: boolean;
  paused: boolean;
  idle_from: number;
  device: string | null;
  includes?: string[];
  seats: Seat[];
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
  offers?: Key[];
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
  remedies: Record<string, Key[]>;
}

export interface Page {
  key: string;
  code: string;
  watching: boolean;
  language: string;
  phrases: Record<string, string>;
  controls: Controls;
}
