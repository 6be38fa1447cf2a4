// Stepping forward and back through the explanation of a puzzle.

import {find, onClick, setAvailable} from '../view/dom.js';
import {editor} from '../view/editor.js';
import {withoutWork} from '../model/position.js';
import {messageOf, positionsAlong, overlayOf} from '../model/steps.js';
import {counted, difficulty, failureMessage} from '../view/words.js';

/** @type {Step[]} */
let steps = [];
/** @type {Position[]} */
let positions = [];
/** @type {Message} */
let ending = {title: ''};
let current = 0;

const slider = find('step-slider', HTMLInputElement);
const back = onClick('step-back', () => show(current - 1));
const forward = onClick('step-forward', () => show(current + 1));
slider.addEventListener('input', () => show(slider.valueAsNumber));
onClick('step-hardest', () => {
  const ratings = steps.map(({rating}) => rating);
  show(ratings.indexOf(Math.max(...ratings)));
});
find('stepper', HTMLElement).addEventListener('keydown', ({key, target}) => {
  if (target === slider) return;
  if (key === 'ArrowLeft') show(current - 1);
  if (key === 'ArrowRight') show(current + 1);
});

/** @param {Result} result An explanation of the puzzle in the editor. */
export function startWalkthrough(result) {
  steps = result.steps ?? [];
  positions = positionsAlong(withoutWork(editor.position), steps);
  ending =
    result.status === 'unique'
      ? {tone: 'good', title: `Solved in ${counted(steps.length, 'step')}`, text: difficulty(result)}
      : failureMessage(result);
  if (steps.length === 0) return editor.say(ending);
  slider.max = String(steps.length);
  show(0);
  forward.focus({preventScroll: true});
}

/** @param {number} index One past the last step is the finished grid. */
function show(index) {
  const count = steps.length;
  if (index < 0 || index > count) return;
  current = index;
  const [step, position] = [steps[index], positions[index]];
  const place = index < count ? `Step ${index + 1} of ${count}` : 'The end';
  slider.value = String(index);
  slider.ariaValueText = place;
  setAvailable(back, index > 0);
  setAvailable(forward, index < count);
  if (index === count) return editor.say({...ending, tag: place, stepper: true}, {position});
  const tag = `${place} · Rated ${step.rating.toFixed(1)}`;
  editor.say({...messageOf(step), tag, stepper: true}, overlayOf(position, step));
}
