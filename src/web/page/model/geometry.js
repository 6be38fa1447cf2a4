// The shape of a grid. Cells count from 0, row by row, leaving out the holes of an overlapping grid; rows, columns and
// boxes count from 1, as in the engine. A variant's shape is all told by the engine: the page knows none of its rules.
// A plain grid's houses are worked out here, so that it shows and takes digits with no request. A test holds them to
// the engine's.

/** A set of digits has to fit the 32 bits of JavaScript's bit operators. */
export const MAX_SIDE = 30;

const BOX_LENGTHS = [2, 3, 4, 5, 6];

/** @param {number} length */
const upTo = (length) => Array.from({length}, (_, index) => index);

export class Geometry {
  /** @type {Map<string, Geometry>} */
  static #known = new Map();

  /** Every box shape that the page can show, as in `2x3`, smallest grid first. */
  static boxes = BOX_LENGTHS.flatMap((rows) => BOX_LENGTHS.map((columns) => [rows, columns]))
    .filter(([rows, columns]) => rows * columns <= MAX_SIDE)
    .sort((first, second) => first[0] * first[1] - second[0] * second[1])
    .map((shape) => shape.join('x'));

  /**
   * @param {unknown} box A box shape, as in `2x3`.
   * @returns {Geometry | undefined} The same object for the same shape; nothing for a shape that the page cannot show.
   */
  static of(box) {
    if (typeof box !== 'string' || !Geometry.boxes.includes(box)) return undefined;
    return Geometry.#shared(box, () => new Geometry(box, null));
  }

  /**
   * The same object for the same rules, whatever the givens.
   * @param {Variant} variant
   */
  static ofVariant(variant) {
    const puzzle = {...variant.puzzle, givens: undefined};
    return Geometry.#shared(JSON.stringify(puzzle), () => new Geometry('', {...variant, puzzle}));
  }

  /**
   * @param {string} key
   * @param {() => Geometry} make
   */
  static #shared(key, make) {
    const geometry = Geometry.#known.get(key) ?? make();
    Geometry.#known.set(key, geometry);
    return geometry;
  }

  static classic = /** @type {Geometry} */ (Geometry.of('3x3'));

  /** @type {number[]} The cell at each place of the canvas, or -1. */
  #canvas;

  /**
   * @param {string} box Empty for a variant.
   * @param {Variant | null} variant
   */
  constructor(box, variant) {
    this.box = box;
    this.variant = variant;
    const [boxRows, boxColumns] = variant ? [1, variant.side] : box.split('x').map(Number);
    this.boxRows = boxRows;
    this.boxColumns = boxColumns;
    const side = boxRows * boxColumns;
    this.side = side;
    this.rows = variant?.rows ?? side;
    this.columns = variant?.columns ?? side;
    this.allDigits = 2 ** side - 1;
    this.digits = upTo(side).map((index) => index + 1);
    this.noteColumns = Math.ceil(Math.sqrt(side));
    this.noteRows = Math.ceil(side / this.noteColumns);

    const places = variant?.cells ?? upTo(side ** 2).map((cell) => [Math.floor(cell / side), cell % side]);
    this.cells = upTo(places.length);
    this.places = places.map(([row, column]) => {
      const box = variant ? 0 : Math.floor(row / boxRows) * boxRows + Math.floor(column / boxColumns) + 1;
      return {row: row + 1, column: column + 1, box};
    });
    this.#canvas = Array(this.rows * this.columns).fill(-1);
    places.forEach(([row, column], cell) => (this.#canvas[row * this.columns + column] = cell));
    this.peers =
      variant?.peers ??
      this.places.map(({row, column, box}, cell) =>
        this.cells.filter((other) => {
          const place = this.places[other];
          return other !== cell && (place.row === row || place.column === column || place.box === box);
        }),
      );
  }

  /** As in `9×9`, `killer 6×6` or `samurai`. */
  get name() {
    const size = `${this.side}×${this.side}`;
    if (!this.variant) return size;
    const kind = this.variant.name.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
    return this.cells.length > this.side ** 2 ? kind : `${kind} ${size}`;
  }

  /** @returns {Geometry | undefined} The plain grid whose boxes lie the other way, if they are not square. */
  get turned() {
    const isOblong = !this.variant && this.boxRows !== this.boxColumns;
    return isOblong ? Geometry.of(`${this.boxColumns}x${this.boxRows}`) : undefined;
  }

  /**
   * @param {Place} place
   * @returns {number} -1 in a hole, or off the canvas.
   */
  cellAt({row, column}) {
    const isOnCanvas = row >= 1 && row <= this.rows && column >= 1 && column <= this.columns;
    return isOnCanvas ? this.#canvas[(row - 1) * this.columns + column - 1] : -1;
  }

  /** @param {House} house Of a plain grid. */
  cellsOf({kind, number}) {
    return this.cells.filter((cell) => this.places[cell][kind] === number);
  }

  /** @param {number} cell */
  cellName(cell) {
    const {row, column} = this.places[cell];
    return `r${row}c${column}`;
  }
}

/**
 * The set that holds just this digit: bit d - 1 stands for digit d.
 * @param {number} digit
 */
export function only(digit) {
  return 1 << (digit - 1);
}
