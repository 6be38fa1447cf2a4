// The shape of a grid. Cells count from 0, row by row; rows, columns and boxes count from 1, as on the server.

/** A set of digits has to fit the 32 bits of JavaScript's bit operators. */
export const MAX_SIDE = 30;

export class Geometry {
  /** @type {Map<string, Geometry>} */
  static #known = new Map();

  /**
   * @param {unknown} box A box shape, as in `2x3`.
   * @returns {Geometry | undefined} The same object for the same shape; nothing for a shape that the page cannot show.
   */
  static of(box) {
    if (typeof box !== 'string' || !/^[2-6]x[2-6]$/.test(box)) return undefined;
    const [rows, columns] = box.split('x').map(Number);
    if (rows * columns > MAX_SIDE) return undefined;
    if (!Geometry.#known.has(box)) Geometry.#known.set(box, new Geometry(rows, columns));
    return Geometry.#known.get(box);
  }

  static classic = /** @type {Geometry} */ (Geometry.of('3x3'));

  /**
   * @param {number} boxRows
   * @param {number} boxColumns
   */
  constructor(boxRows, boxColumns) {
    this.boxRows = boxRows;
    this.boxColumns = boxColumns;
    this.box = `${boxRows}x${boxColumns}`;
    this.side = boxRows * boxColumns;
    this.name = `${this.side}×${this.side}`;
    this.allDigits = 2 ** this.side - 1;
    this.digits = Array.from({length: this.side}, (_, index) => index + 1);
    this.cells = Array.from({length: this.side ** 2}, (_, cell) => cell);
    this.places = this.cells.map((cell) => {
      const row = Math.floor(cell / this.side);
      const column = cell % this.side;
      const box = Math.floor(row / boxRows) * boxRows + Math.floor(column / boxColumns);
      return {row: row + 1, column: column + 1, box: box + 1};
    });
    this.peers = this.places.map(({row, column, box}, cell) =>
      this.cells.filter((other) => {
        const place = this.places[other];
        return other !== cell && (place.row === row || place.column === column || place.box === box);
      }),
    );
  }

  /** @param {Place} place */
  cellAt({row, column}) {
    return (row - 1) * this.side + column - 1;
  }

  /** @param {House} house */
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
