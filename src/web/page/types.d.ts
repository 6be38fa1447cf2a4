// The data that the page's modules pass to each other. Only the type checker reads this.

// What the server sends. docs/web.md describes it.
type Place = {row: number; column: number};
type Candidate = Place & {digit: number};
type House = {kind: 'row' | 'column' | 'box'; number: number};
type Link = {from: Candidate; to: Candidate; strong: boolean; branch?: number};
type Clash = {text: string; cells: number[]; clue?: number};
type Point = [x: number, y: number];
type Tone = 'ink' | 'line' | 'tint' | 'paper';

type Decoration = {rule: string; clue?: number; layer: 'under' | 'over'; stroke?: Tone; fill?: Tone} & (
  | {shape: 'path'; points: Point[]; closed: boolean; width: number; dash: number}
  | {shape: 'circle'; centre: Point; radius: number; width: number}
  | {shape: 'label'; at: Point; text: string; size: number; anchor: 'start' | 'middle'; backed: boolean}
);

interface Variant {
  puzzle: object;
  name: string;
  side: number;
  rows: number;
  columns: number;
  cells: [row: number, column: number][];
  peers: number[][];
  rules: string[];
  margin: {top: number; right: number; bottom: number; left: number};
  decorations: Decoration[];
}

interface Reading {
  box: string;
  symbols: string;
  givens: number[];
  marks?: number[][];
  records: number;
  clashes: Clash[];
  variant?: Variant;
  warning?: string;
}

interface Step {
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
  eureka?: string;
  fins?: Candidate[];
  groups?: Candidate[][];
  sets?: Place[][];
  colours?: Candidate[][];
  areas?: {name: string; cells: Place[]}[];
  clues?: number[];
  contradiction?: Candidate[];
}

interface Result {
  puzzle: string;
  status: 'unique' | 'solved' | 'none' | 'multiple' | 'stuck' | 'timeout';
  box?: string;
  error?: string;
  solution?: string;
  other_solution?: string;
  scale?: string;
  rating?: number;
  grade?: string;
  effort?: number;
  steps?: Step[];
  verdict?: 'solved' | 'incomplete' | 'wrong';
  wrong?: Place[];
  cell?: Candidate;
}

type SizeChoice = {size: number; box: string; grades: string[]};

interface Choices {
  sizes: SizeChoice[];
  kinds: {rules: string; name: string; summary: string; sizes: SizeChoice[]}[];
  grades: {name: string; summary: string}[];
  max_graded_size: number;
  max_pack_puzzles: number;
}

// The page's own.
type Geometry = import('./model/geometry.js').Geometry;
type EditHistory = import('./model/history.js').EditHistory;

interface Position {
  geometry: Geometry;
  symbols: string; // The symbols of the digits in order, or empty for numbers.
  givens: number[];
  marks: number[] | null; // In a pencil-mark puzzle, the set of digits that each cell may take.
  entries: number[]; // The player's digits.
  notes: number[]; // The player's pencil marks, as sets.
  struck: number[]; // The automatic candidates that the player has ruled out, as sets.
  draft: number; // Goes up each time that the solver's whole puzzle is replaced.
}

/** Something shown over the player's work for a while, without changing it. */
interface Overlay {
  position?: Position; // Stands in for the player's.
  solution?: number[];
  otherSolution?: number[];
  step?: Step;
  allCandidates?: boolean; // Shows every candidate, and not only those of the step.
  region?: number[]; // Cells to look at.
}

interface View {
  position: Position;
  overlay: Overlay | null;
  selected: number;
  wrong: Set<number>;
  autoCandidates: boolean;
}

interface CellPicture {
  text: string;
  styles: string[];
  notes: Map<number, string>; // The style of each small digit.
  words: string[];
}

interface Message {
  title: string;
  text?: string;
  tag?: string; // A few words above the title.
  tone?: 'good' | 'bad' | 'warning' | 'hint' | 'busy' | 'idle';
  action?: {label: string; run: () => unknown}; // The natural next move.
  rules?: string[]; // A variant's rules, a sentence each.
  cases?: number; // How many cases of a forcing chain are drawn.
  notation?: string; // A chain in Eureka notation.
  legend?: string[]; // The kinds of mark on the grid that need explaining.
  stepper?: boolean; // Shows the controls of a walkthrough.
}
