// The data that the page's modules pass to each other. Only the type checker reads this.

// What the engine answers, as the npm package declares it.
type Place = import('../../wasm/engine/answers.js').Place;
type Candidate = import('../../wasm/engine/answers.js').Candidate;
type House = import('../../wasm/engine/answers.js').House;
type Link = import('../../wasm/engine/answers.js').Link;
type Step = import('../../wasm/engine/answers.js').Step;
type Result = import('../../wasm/engine/answers.js').Result;
type Clash = import('../../wasm/engine/answers.js').Clash;
type Decoration = import('../../wasm/engine/answers.js').Decoration;
type Variant = import('../../wasm/engine/answers.js').Variant;
type Reading = import('../../wasm/engine/answers.js').Reading;
type Choices = import('../../wasm/engine/answers.js').Choices;

// The page's own.
type Geometry = import('./model/geometry.js').Geometry;
type EditHistory = import('./model/history.js').EditHistory;

type PackFile = {file: Blob; messages: string[]};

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
