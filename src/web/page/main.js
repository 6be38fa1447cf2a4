// Puts the page together, and switches between its modes as the address changes.

import {fetchChoices} from './api.js';
import {Assist} from './assist.js';
import {Desk} from './desk.js';
import {find, onClick, showDialog} from './dom.js';
import {Game} from './game.js';
import {Keyboard} from './keyboard.js';
import {puzzleFields} from './notation.js';
import {setUpNotice, showNotice} from './notice.js';
import {Packs} from './packs.js';
import {hasClues} from './position.js';
import {sharedFields} from './share.js';
import {Solver} from './solver.js';
import {recall, remember} from './storage.js';
import {setUpTheme} from './theme.js';
import {causeOf} from './words.js';

const MODES = ['solve', 'play', 'packs'];

class Page {
  #desk = new Desk();
  #solver;
  #game;

  /** @param {import('./api.js').Choices} choices */
  constructor(choices) {
    this.#solver = new Solver(this.#desk, choices);
    this.#game = new Game(this.#desk, choices);
    new Packs(choices);
    this.#listenToKeys(new Assist(this.#desk));
    onClick('help', () => showDialog('help-dialog'));
    onClick('play-this', () => this.#playSolversPuzzle());
    addEventListener('hashchange', () => this.followAddress());
  }

  followAddress() {
    const shared = sharedFields();
    const wanted = [location.hash.slice(1), recall('mode')].find((mode) => mode && MODES.includes(mode));
    const mode = shared ? 'play' : (wanted ?? 'solve');
    history.replaceState(null, '', `#${mode}`);
    this.#showMode(mode);
    if (shared) void this.#game.playPuzzle(shared);
    else if (mode === 'play') void this.#game.dealIfNone();
  }

  /** @param {string} mode */
  #showMode(mode) {
    document.body.dataset.mode = mode;
    remember('mode', mode);
    for (const name of MODES) find(`to-${name}`, HTMLElement).ariaCurrent = name === mode ? 'page' : null;
    this.#game.setShowing(mode === 'play');
    this.#desk.open(mode === 'play' ? this.#game : this.#solver);
    if (mode !== 'packs') this.#desk.board.focus();
  }

  #playSolversPuzzle() {
    const {position} = this.#solver.sheet;
    location.hash = hasClues(position) ? String(new URLSearchParams(puzzleFields(position))) : 'play';
  }

  /** @param {Assist} assist */
  #listenToKeys(assist) {
    const keyboard = new Keyboard(this.#desk, {
      n: () => this.#desk.togglePencil(),
      k: () => assist.check(),
      h: () => assist.hint(),
      r: () => assist.reveal(),
      p: () => this.#game.togglePause(),
      '?': () => showDialog('help-dialog'),
      escape: () => this.#desk.dismiss(),
    });
    document.addEventListener('keydown', (event) => {
      if (document.body.dataset.mode !== 'packs') keyboard.handle(event);
    });
  }
}

setUpTheme();
setUpNotice();
fetchChoices()
  .then((choices) => new Page(choices).followAddress())
  .catch((error) => showNotice(causeOf(error)));
