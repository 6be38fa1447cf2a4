// The package's interface.

import type * as Answers from './answers.js';
import type {Fields} from './fields.js';

export type * from './answers.js';
export type {Fields};

/** Text in any layout that Quadrille reads, a list of rows or cells, or a variant as an object. */
export type Puzzle = string | object;

export interface LoadOptions {
  /** The most Workers to run calls in. With 0, the default, a call runs on the caller's thread and blocks it. */
  workers?: number;
  /** The seconds that any call but `pack` may take, or each puzzle of a batch. By default there is no limit. */
  timeout?: number;
  /** In place of the package's own `quadrille.wasm`: its address or path, its bytes, or a `WebAssembly.Module`. */
  wasm?: string | URL | ArrayBuffer | Uint8Array | object;
}

export interface CallOptions {
  /** Rejects the call with the signal's reason. Only work in a Worker can be stopped once it has begun. */
  signal?: AbortSignal;
  /** Is told the share of a pack or a batch that is done, from 0 to 1. */
  onProgress?(share: number): void;
}

type Route<Name extends keyof Fields, Answer, Chosen = unknown> = (
  fields: Fields[Name] & Chosen,
  options?: CallOptions,
) => Promise<Answer & {messages?: string[]}>;
type OptionalRoute<Name extends keyof Fields, Answer> = (
  fields?: Fields[Name],
  options?: CallOptions,
) => Promise<Answer & {messages?: string[]}>;
type Question<Name extends keyof Fields> = Route<Name, Answers.Result, {puzzle: Puzzle}>;
type CoverRoute<Name extends keyof Fields, Solution> = Route<Name, Answers.CoverCount, {count: true}> &
  Route<Name, Answers.CoverEstimate, {estimate: true}> &
  Route<Name, Answers.Text, {to: string}> &
  Route<Name, Answers.Cheapest, {min_cost: true; limit?: undefined}> &
  Route<Name, Answers.List<Solution>>;
type BatchFields<Name extends keyof Fields> = Omit<Fields[Name], 'puzzle' | 'all'>;

/** The operations that answer a question about each puzzle. */
export type QuestionName =
  | 'solve'
  | 'count'
  | 'grade'
  | 'explain'
  | 'hint'
  | 'steps'
  | 'check'
  | 'canon'
  | 'minimize'
  | 'repair';

export interface Solutions {
  /** Null unless the puzzle's status is `unique` or `solved`. */
  solutions: (string | null)[];
  statuses: Answers.Status[];
  /** Why each `invalid` puzzle could not be read. */
  errors: {index: number; error: string}[];
}

/** A function for each route of `quadrille serve`, with its fields and its answer. */
export interface Engine extends Questions {
  solve: Route<'solve', Answers.List<Answers.Result>, {puzzle: Puzzle; all: true}> & Question<'solve'>;
  canon: Route<'canon', Omit<Answers.Result, 'status'>, {puzzle: Puzzle}>;
  /** One puzzle, or with `count`, a list. */
  generate: Route<'generate', Answers.List<Answers.Result>, {count: number}> &
    OptionalRoute<'generate', Answers.Result>;
  /** The JSON pack, or the text of another format. It is whole, or else the call fails. */
  pack: Route<'pack', Answers.Text, {to: Answers.TextFormat} | {format: Answers.TextFormat}> &
    Route<'pack', Answers.Pack>;
  /** A pack's file in any format, as `quadrille pack` writes it. */
  packFile: Route<'pack', Answers.Text>;
  read: Route<'read', Answers.Reading, {puzzle: Puzzle}>;
  convert: Route<'convert', Answers.Text, {puzzle: Puzzle}>;
  encode: Route<'encode', Answers.Text, {puzzle: Puzzle}>;
  cover: CoverRoute<'cover', Answers.Cover>;
  tile: CoverRoute<'tile', Answers.Tiling>;
  techniques: OptionalRoute<'techniques', Answers.List<Answers.Technique>>;
  operations: OptionalRoute<'operations', Answers.List<Answers.Operation>>;
  choices(fields?: object, options?: CallOptions): Promise<Answers.Choices>;

  /** Any of those, by its name. */
  call(operation: string, fields?: object, options?: CallOptions): Promise<any>;

  /** The fast way to solve many puzzles. One that cannot be read is `invalid`, and the others are still solved. */
  solveMany(puzzles: Iterable<Puzzle>, fields?: BatchFields<'solve'>, options?: CallOptions): Promise<Solutions>;
  gradeMany(
    puzzles: Iterable<Puzzle>,
    fields?: BatchFields<'grade'>,
    options?: CallOptions,
  ): Promise<Answers.BatchResult[]>;
  callMany<Name extends QuestionName>(
    operation: Name,
    puzzles: Iterable<Puzzle>,
    fields?: BatchFields<Name>,
    options?: CallOptions,
  ): Promise<Answers.BatchResult[]>;

  /** Ends the Workers, and fails every call that is not done. An idle engine keeps no process alive without it. */
  close(): void;
}
type Questions = {[Name in Exclude<QuestionName, 'canon'>]: Question<Name>};

export class QuadrilleError extends Error {
  private constructor();
  /** `limit_reached` says that time or memory ran out before there was any answer. */
  code: 'bad_request' | 'limit_reached' | 'failed';
}

export function load(options?: LoadOptions): Promise<Engine>;

// Without this, the helper types above would be public too.
export {};
