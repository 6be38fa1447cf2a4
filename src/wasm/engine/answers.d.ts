// What the engine answers. The manual's pages on the command line and the routes describe each key.

export type Status = 'unique' | 'solved' | 'none' | 'multiple' | 'stuck' | 'timeout' | 'invalid';
export type Grade = 'easy' | 'medium' | 'hard' | 'expert' | 'master' | 'extreme';
export type TextFormat = 'csv' | 'sdm' | 'opensudoku';

/** Rows, columns and digits count from 1. */
export type Place = {row: number; column: number};
export type Candidate = Place & {digit: number};
export type House = {kind: 'row' | 'column' | 'box'; number: number};
export type Link = {from: Candidate; to: Candidate; strong: boolean; branch?: number};
/** 0 is an empty cell. */
export type Change = Place & {from: number; to: number};
export type List<Element> = {results: Element[]; complete?: false};
export type Text = {text: string; complete?: false};

export interface Step {
  technique: string;
  name: string;
  rating: number;
  text: string;
  place: Candidate[];
  remove: Candidate[];
  candidates: Candidate[];
  cells: Place[];
  houses: House[];
  links: Link[];
  contradiction?: Candidate[];
  areas?: {kind: string; name: string; cells: Place[]}[];
  clues?: number[];
  eureka?: string;
  fins?: Candidate[];
  groups?: Candidate[][];
  sets?: Place[][];
  colours?: Candidate[][];
  position?: string;
}

export interface Result {
  puzzle: string;
  status: Status;
  id?: string;
  /** Left out at 9x9. */
  box?: string;
  error?: string;
  warning?: string;
  solution?: string;
  other_solution?: string;
  stated_solution?: string;
  /** In figures, since a count may pass 2^53. */
  count?: string;
  complete?: boolean;
  scale?: 'modern';
  rating?: number;
  ep?: number;
  ed?: number;
  grade?: Grade;
  /** Predicted minutes. */
  effort?: number;
  hardest?: string;
  techniques?: Record<string, number>;
  steps?: Step[];
  nudge?: {technique: string; name: string; text: string};
  verdict?: 'solved' | 'incomplete' | 'wrong' | 'malformed';
  wrong?: Place[];
  cell?: Candidate;
  symbol?: string;
  reached?: string;
  candidates?: number[][];
  original?: string;
  original_status?: Status;
  redundant?: Candidate[];
  removable?: Candidate[];
  changes?: Change[];
  slips?: {text: string; changes: Change[]}[];
}

/** One that is `invalid` has only its `status` and `error`. */
export type BatchResult = Partial<Result>;

export interface Pack {
  version: number;
  title: string;
  subtitle?: string;
  author?: string;
  seed: number | null;
  options: Record<string, string>;
  box: string;
  symbols?: string;
  puzzles: (Result & {number: number; solution: string})[];
}

export type Point = [x: number, y: number];
export type Tone = 'ink' | 'line' | 'tint' | 'paper';
export type Decoration = {rule: string; clue?: number; layer: 'under' | 'over'; stroke?: Tone; fill?: Tone} & (
  | {shape: 'path'; points: Point[]; closed: boolean; width: number; dash: number}
  | {shape: 'circle'; centre: Point; radius: number; width: number}
  | {shape: 'label'; at: Point; text: string; size: number; anchor: 'start' | 'middle'; backed: boolean}
);

/** In these three, cells count from 0, in reading order. */
export type Clash = {text: string; cells: number[]; clue?: number};

export interface Variant {
  puzzle: object;
  name: string;
  side: number;
  rows: number;
  columns: number;
  cells: [row: number, column: number][];
  houses: number[][];
  peers: number[][];
  rules: string[];
  margin: {top: number; right: number; bottom: number; left: number};
  decorations: Decoration[];
}

export interface Reading {
  box: string;
  symbols: string;
  givens: number[];
  marks?: number[][];
  records: number;
  clashes: Clash[];
  warning?: string;
  note?: string;
  variant?: Variant;
}

export type SizeChoice = {size: number; box: string; grades: Grade[]};
export interface Choices {
  sizes: SizeChoice[];
  kinds: {rules: string; name: string; summary: string; sizes: SizeChoice[]}[];
  grades: {name: Grade; summary: string}[];
  max_graded_size: number;
  max_pack_puzzles: number;
}

export type Technique = {technique: string; lowest: number; highest: number; summary: string};
export interface Operation {
  operation: string;
  fields: {name: string; type: string; help: string; default?: string; choices?: string[]}[];
}

/** Options count from 1. */
export type Cover = {options: number[]; items?: string[][]; cost?: number};
export type Tiling = {drawing: string; pieces: {name: string; letter: string; colour: string; cells: number[][]}[]};
export type CoverCount = {count: string; complete: boolean};
export type CoverEstimate = Record<'nodes' | 'solutions' | 'nodes_error' | 'solutions_error' | 'probes', number>;
export type Cheapest = Partial<Cover> & {status: Status; complete: boolean; lower_bound?: number; gap?: number};
