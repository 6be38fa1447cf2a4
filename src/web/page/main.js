// Puts the page together, and switches between its modes as the address changes.

import {hasClues} from './model/position.js';
import {readStored, writeStored} from './model/storage.js';
import {check, hint, reveal} from './modes/assist.js';
import {Game} from './modes/game.js';
import {setUpPacks} from './modes/packs.js';
import {linkTo, sharedFields} from './modes/share.js';
import {Solver} from './modes/solver.js';
import {loadChoices} from './view/choices.js';
import {find, onClick, showDialog} from './view/dom.js';
import * as board from './view/board.js';
import {editor} from './view/editor.js';
import {setUpFocus} from './view/focus.js';
import {handleKey, shortcuts} from './view/keyboard.js';
import {showNotice} from './view/notice.js';
import {ignoreDoubleTaps} from './view/taps.js';
import {setUpTheme} from './view/theme.js';
import {causeOf} from './view/words.js';

const MODES = ['solve', 'play', 'packs'];

function setUpModes() {
  const solver = new Solver();
  const game = new Game();
  setUpPacks();

  const followAddress = () => {
    const shared = sharedFields(location.hash);
    const wanted = [location.hash.slice(1), readStored('mode')].find((mode) => mode && MODES.includes(mode));
    const mode = shared ? 'play' : (wanted ?? 'solve');
    if (!shared) history.replaceState(null, '', `#${mode}`);
    document.body.dataset.mode = mode;
    writeStored('mode', mode);
    for (const name of MODES) find(`to-${name}`, HTMLElement).ariaCurrent = name === mode ? 'page' : null;
    game.setShowing(mode === 'play');
    editor.open(mode === 'play' ? game : solver);
    if (mode !== 'packs') board.focus();
    if (shared) void game.openLink(shared);
    else if (mode === 'play') void game.generateIfNone();
  };
  onClick('play-this', () => {
    const {position} = solver.history;
    location.hash = hasClues(position) ? linkTo(position) : 'play';
  });

  shortcuts.set('n', () => editor.togglePencil());
  shortcuts.set('p', () => game.togglePause());
  shortcuts.set('z', () => find('zoom', HTMLElement).click());
  shortcuts.set('escape', () => editor.dismiss());
  const help = () => showDialog('help-dialog');
  for (const [key, action] of Object.entries({k: check, h: hint, r: reveal, '?': help})) shortcuts.set(key, action);
  for (const [id, action] of Object.entries({check, hint, reveal, help})) onClick(id, action);
  document.addEventListener('keydown', (event) => document.body.dataset.mode !== 'packs' && handleKey(event));
  setUpFocus();
  ignoreDoubleTaps();
  addEventListener('hashchange', followAddress);
  followAddress();
}

setUpTheme();
loadChoices()
  .then(setUpModes)
  .catch((error) => showNotice(causeOf(error)));
