// The data that the page's modules pass to each other. Only the type checker reads this.

// What the server sends. docs/web.md describes it.
type Place = {row: number; column: number};
type Candidate = Place & {digit: number};
type House = {kind: 'row' | 'column' | 'box'; number: number};
type Link = {from: Candidate; to: Candidate; strong: boolean};
type Reading = {box: string; symbols: string; givens: number[]; marks?: number[][]; records: number};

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

interface Choices {
  sizes: {size: number; box: string; grades: string[]}[];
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
  notation?: string; // A chain in Eureka notation.
  legend?: string[]; // The kinds of mark on the grid that need explaining.
  stepper?: boolean; // Shows the controls of a walkthrough.
}
