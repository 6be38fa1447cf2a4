// Runs jobs in Workers. WebAssembly cannot be interrupted, so a job is cancelled by ending its Worker.

/** @import {Job, OnProgress, Reply} from './core.js' */

/**
 * A browser's Worker or Node's.
 * @typedef {object} Thread
 * @property {(message: Job | WebAssembly.Module) => void} post
 * @property {(isBusy: boolean) => void} hold Whether it keeps the process alive.
 * @property {() => void} end
 */
/** @typedef {(receive: (message: Reply | number) => void, fail: (error: Error) => void) => Thread} StartThread */
/** @typedef {{job: Job, onProgress: OnProgress, resolve: (reply: Reply) => void, reject: (error: unknown) => void}} Task */

/** A cancelled job may have this long to finish, since most take less time than a new Worker needs to start. */
const GRACE_MS = 200;

export class Pool {
  /** @type {Map<Thread, Task | null>} */
  #threads = new Map();
  /** @type {Task[]} */
  #waiting = [];
  #start;
  #module;
  #size;

  /**
   * @param {StartThread} start
   * @param {WebAssembly.Module} module
   * @param {number} size Another Worker is started only when all are busy.
   */
  constructor(start, module, size) {
    this.#start = start;
    this.#module = module;
    this.#size = size;
  }

  /**
   * @param {Job} job
   * @param {OnProgress} onProgress
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  async run(job, onProgress, signal) {
    let cancel = () => {};
    try {
      return await new Promise((resolve, reject) => {
        const task = {job, onProgress, resolve, reject};
        cancel = () => this.#cancel(task, signal?.reason);
        signal?.addEventListener('abort', cancel);
        this.#waiting.push(task);
        this.#dispatch();
      });
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** @param {Error} reason Every job that is not done fails with it. */
  close(reason) {
    for (const task of this.#waiting.splice(0)) task.reject(reason);
    for (const thread of this.#threads.keys()) this.#end(thread, reason);
  }

  #dispatch() {
    while (this.#waiting.length > 0) {
      const idle = this.#threadOf(null);
      if (!idle && this.#threads.size >= this.#size) return;
      const [task] = this.#waiting.splice(0, 1);
      try {
        const thread = idle ?? this.#add();
        this.#threads.set(thread, task);
        thread.hold(true);
        thread.post(task.job);
      } catch (error) {
        task.reject(error);
      }
    }
  }

  #add() {
    const thread = this.#start(
      (message) => this.#receive(thread, message),
      (error) => this.#end(thread, error),
    );
    thread.post(this.#module);
    return thread;
  }

  /** @param {Task | null} task */
  #threadOf(task) {
    return [...this.#threads].find(([, its]) => its === task)?.[0];
  }

  /**
   * @param {Thread} thread
   * @param {Reply | number} message
   */
  #receive(thread, message) {
    const task = this.#threads.get(thread);
    if (!task) return;
    if (typeof message === 'number') return task.onProgress(message);
    task.resolve(message);
    this.#threads.set(thread, null);
    thread.hold(false);
    this.#dispatch();
  }

  /**
   * @param {Task} task
   * @param {unknown} reason
   */
  #cancel(task, reason) {
    task.reject(reason);
    task.onProgress = () => {};
    this.#waiting = this.#waiting.filter((other) => other !== task);
    const thread = this.#threadOf(task);
    if (thread) setTimeout(() => this.#threads.get(thread) === task && this.#end(thread, reason), GRACE_MS);
  }

  /**
   * @param {Thread} thread
   * @param {unknown} reason
   */
  #end(thread, reason) {
    this.#threads.get(thread)?.reject(reason);
    this.#threads.delete(thread);
    thread.end();
    this.#dispatch();
  }
}
