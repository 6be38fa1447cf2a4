// Finding and making elements. Text always goes in as text, never as markup.

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`the page has no ${kind.name} called ${id}`);
  return element;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  const button = find(id, HTMLButtonElement);
  button.addEventListener('click', () => action());
  return button;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Replaces a list's options, keeping its choice if that is still on offer.
 * @param {HTMLSelectElement} select
 * @param {{value: string, label: string}[]} options
 * @param {string} fallback
 */
export function offer(select, options, fallback) {
  const choice = [select.value, fallback].find((wanted) => options.some(({value}) => value === wanted));
  select.replaceChildren(...options.map(({value, label}) => new Option(label, value, false, value === choice)));
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} button
 * @param {boolean} available
 */
export function setAvailable(button, available) {
  button.setAttribute('aria-disabled', String(!available));
}

/**
 * Shows a dialog until it is closed, and gives the value of the button that closed it; empty for Escape.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function showDialog(id) {
  const dialog = find(id, HTMLDialogElement);
  dialog.returnValue = '';
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue), {once: true}));
}

/**
 * Whether a key or a paste is meant for a form or a dialog, and so never for the grid.
 * @param {Event} event
 */
export function isForField({target}) {
  return target instanceof Element && target.closest('dialog, form') !== null;
}

/**
 * Says something to a screen reader only.
 * @param {string} text
 */
export function announce(text) {
  find('announcer', HTMLElement).textContent = text;
}
