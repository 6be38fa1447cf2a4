// Puts the page together, and switches between its modes as the address changes.

import {fetchChoices} from './api.js';
import {Assist} from './modes/assist.js';
import {Editor} from './view/editor.js';
import {find, onClick, showDialog} from './view/dom.js';
import {Game} from './modes/game.js';
import {Keyboard} from './view/keyboard.js';
import {puzzleFields} from './model/notation.js';
import {setUpNotice, showNotice} from './view/notice.js';
import {Packs} from './modes/packs.js';
import {hasClues} from './model/position.js';
import {sharedFields} from './modes/share.js';
import {Solver} from './modes/solver.js';
import {readStored, writeStored} from './model/storage.js';
import {setUpTheme} from './view/theme.js';
import {causeOf} from './view/words.js';

const MODES = ['solve', 'play', 'packs'];

class Page {
  #editor = new Editor();
  #solver;
  #game;

  /** @param {import('./api.js').Choices} choices */
  constructor(choices) {
    this.#solver = new Solver(this.#editor, choices);
    this.#game = new Game(this.#editor, choices);
    new Packs(choices);
    this.#listenToKeys(new Assist(this.#editor));
    onClick('help', () => showDialog('help-dialog'));
    onClick('play-this', () => this.#playSolversPuzzle());
    addEventListener('hashchange', () => this.followAddress());
  }

  followAddress() {
    const shared = sharedFields();
    const wanted = [location.hash.slice(1), readStored('mode')].find((mode) => mode && MODES.includes(mode));
    const mode = shared ? 'play' : (wanted ?? 'solve');
    history.replaceState(null, '', `#${mode}`);
    this.#showMode(mode);
    if (shared) void this.#game.playPuzzle(shared);
    else if (mode === 'play') void this.#game.generateIfNone();
  }

  /** @param {string} mode */
  #showMode(mode) {
    document.body.dataset.mode = mode;
    writeStored('mode', mode);
    for (const name of MODES) find(`to-${name}`, HTMLElement).ariaCurrent = name === mode ? 'page' : null;
    this.#game.setShowing(mode === 'play');
    this.#editor.open(mode === 'play' ? this.#game : this.#solver);
    if (mode !== 'packs') this.#editor.board.focus();
  }

  #playSolversPuzzle() {
    const {position} = this.#solver.history;
    location.hash = hasClues(position) ? String(new URLSearchParams(puzzleFields(position))) : 'play';
  }

  /** @param {Assist} assist */
  #listenToKeys(assist) {
    const keyboard = new Keyboard(this.#editor, {
      n: () => this.#editor.togglePencil(),
      k: () => assist.check(),
      h: () => assist.hint(),
      r: () => assist.reveal(),
      p: () => this.#game.togglePause(),
      '?': () => showDialog('help-dialog'),
      escape: () => this.#editor.dismiss(),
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
