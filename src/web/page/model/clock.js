// A stopwatch that reports its time in pieces.

const TICK_MS = 250;

export class Clock {
  #onTick;
  /** @type {ReturnType<typeof setInterval> | null} */
  #timer = null;
  #last = 0;

  /** @param {(seconds: number) => void} onTick Is given the time since its last call. */
  constructor(onTick) {
    this.#onTick = onTick;
  }

  get isRunning() {
    return this.#timer !== null;
  }

  start() {
    if (this.#timer !== null) return;
    this.#last = performance.now();
    this.#timer = setInterval(() => this.tick(), TICK_MS);
  }

  stop() {
    if (this.#timer === null) return;
    this.tick();
    clearInterval(this.#timer);
    this.#timer = null;
  }

  /** Reports the time so far, if it is running. */
  tick() {
    if (this.#timer === null) return;
    const before = this.#last;
    this.#last = performance.now();
    this.#onTick((this.#last - before) / 1000);
  }
}
