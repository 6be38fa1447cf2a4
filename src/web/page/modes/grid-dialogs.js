// The solver's two dialogs: one takes a pasted puzzle, and the other sets the grid's boxes and symbols.

import {Geometry} from '../model/geometry.js';
import {find, offer, showDialog} from '../view/dom.js';
import {boxShape} from '../view/words.js';

const BOX_OPTIONS = Geometry.boxes.map((box) => {
  const [boxRows, boxColumns] = box.split('x').map(Number);
  const side = boxRows * boxColumns;
  return {value: box, label: `${boxShape({boxRows, boxColumns})} (${side}×${side})`};
});

/**
 * @param {Record<string, string | undefined>} [retried] Fields that could not be read, to be shown with the options.
 * @returns {Promise<Record<string, string> | null>} The fields for `read`; null if the player cancels.
 */
export async function askForText(retried) {
  const form = find('paste-form', HTMLFormElement);
  const text = find('paste-text', HTMLTextAreaElement);
  const lastText = retried?.puzzle ?? text.value;
  offer(find('paste-box', HTMLSelectElement), [{value: '', label: 'Detect'}, ...BOX_OPTIONS], '');
  // The options of one puzzle must not bend the next.
  form.reset();
  for (const [name, value = ''] of Object.entries({box: '', ...retried, puzzle: lastText})) form[name].value = value;
  find('paste-options', HTMLDetailsElement).open = retried !== undefined;
  text.select();
  if ((await showDialog('paste-dialog')) !== 'load') return null;
  const given = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return Object.fromEntries(given.filter(([, value]) => value.trim()));
}

/**
 * Why these cannot be a grid's symbols; empty if they can.
 * @param {string} symbols
 * @param {number} side
 */
function faultIn(symbols, side) {
  if (!symbols) return '';
  if (!/^[0-9A-Za-z]*$/.test(symbols)) return 'Use letters and figures only.';
  if (symbols.length !== side) return `This grid needs ${side} symbols, and here are ${symbols.length}.`;
  return new Set(symbols.toLowerCase()).size === side ? '' : 'Each symbol must differ from the others.';
}

/**
 * @param {Position} position
 * @returns {Promise<{geometry: Geometry, symbols: string} | null>} Null if the player cancels.
 */
export async function askForShape(position) {
  const box = find('shape-box', HTMLSelectElement);
  const symbols = find('shape-symbols', HTMLInputElement);
  const isVariant = position.geometry.variant !== null;
  offer(box, isVariant ? [{value: '', label: 'Set by the rules'}] : BOX_OPTIONS, '');
  box.disabled = isVariant;
  box.value = position.geometry.box;
  symbols.value = position.symbols;
  const chosen = () => ({geometry: Geometry.of(box.value) ?? position.geometry, symbols: symbols.value.trim()});
  const refresh = () => {
    const {geometry, symbols: typed} = chosen();
    symbols.setCustomValidity(faultIn(typed, geometry.side));
    find('shape-warning', HTMLElement).hidden = geometry.side === position.geometry.side;
  };
  find('shape-form', HTMLFormElement).oninput = refresh;
  refresh();
  return (await showDialog('shape-dialog')) === 'apply' ? chosen() : null;
}
