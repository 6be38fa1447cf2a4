// Phrases that several parts of the page share.

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {string} phrase */
export function asSentence(phrase) {
  const sentence = /^r\d/.test(phrase) ? phrase : capitalised(phrase);
  return /[.?]$/.test(sentence) ? sentence : `${sentence}.`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * As in `a, b and c`. A long list is cut short.
 * @param {string[]} words
 */
export function listed(words) {
  const longest = 8;
  const shown = words.length > longest ? [...words.slice(0, longest - 1), `${words.length - longest + 1} more`] : words;
  return new Intl.ListFormat('en-GB').format(shown);
}

/**
 * The letter by which a step's sentences know one of its sets.
 * @param {number} index
 */
export function setName(index) {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/**
 * As in `4:07` or `1:02:30`.
 * @param {number} seconds
 */
export function clockTime(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

/**
 * A sentence on the puzzle's difficulty, or nothing if it has no final rating.
 * @param {Result} result
 */
export function difficulty({status, scale, grade, rating, effort}) {
  if (status !== 'unique' || !grade || rating === undefined) return '';
  const time = effort ? ` A typical player takes about ${counted(Math.max(1, Math.round(effort)), 'minute')}.` : '';
  const ladder = scale ? ` on the ${scale} scale` : '';
  return `${capitalised(grade)}, rated ${rating.toFixed(1)}${ladder}.${time}`;
}

/** @type {Record<string, [title: string, text: string]>} */
const WARNINGS = {
  none: ['No solution', 'No grid fits these clues. Look for a mistyped clue.'],
  multiple: ['More than one solution', 'Logic alone cannot finish this puzzle. A clue may be missing.'],
  stuck: ['No step found', 'The next step is beyond every technique that Quadrille knows.'],
  timeout: ['Out of time', 'The search stopped at its time limit.'],
};

/**
 * Why a result is not the answer that was hoped for.
 * @param {Result} result
 * @returns {Message}
 */
export function failureMessage({status}) {
  const [title, text] = WARNINGS[status] ?? WARNINGS.timeout;
  return {tone: status === 'none' ? 'bad' : 'warning', title, text};
}

/**
 * @param {Variant} variant
 * @returns {Message}
 */
export function howToPlay({rules}) {
  return {tone: 'idle', title: 'How to play', text: 'The usual rules hold, and these:', rules};
}

/** @param {Clash[]} clashes */
export function clashSentences(clashes) {
  const most = 3;
  const rest = clashes.length > most ? [`There are ${clashes.length} clashes in all.`] : [];
  return [...clashes.slice(0, most).map(({text}) => asSentence(text)), ...rest].join(' ');
}

/** @param {{boxRows: number, boxColumns: number}} geometry */
export function boxShape({boxRows, boxColumns}) {
  return `${boxRows} high and ${boxColumns} wide`;
}

/** @type {Record<string, string>} */
const LABELS = {box: 'Boxes', size: 'Boxes', symbols: 'Symbols', column: 'Column', rules: 'Rules', grade: 'Grade'};

/**
 * The engine names an option as in `'box'`, and the player knows it by its control's label. Advice on an option that
 * has no control is left out.
 * @param {string} message
 */
export function inPageWords(message) {
  return message
    .replace(/[;,][^;,]*'(timeout|attempts|max_[a-z_]+|threads|seed|symmetry|scale|strategy)'[^;]*?(?=;|\.?$)/g, '')
    .replace(/'([a-z]+)'/g, (quoted, name) => (Object.hasOwn(LABELS, name) ? `“${LABELS[name]}”` : quoted));
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
