// The choice of theme. Until the player makes one, it follows the system.

import {find} from './dom.js';
import {readStored, writeStored} from '../model/storage.js';

export function setUpTheme() {
  const select = find('theme', HTMLSelectElement);
  const wantsContrast = matchMedia('(prefers-contrast: more)');
  const wantsDark = matchMedia('(prefers-color-scheme: dark)');

  const apply = () => {
    const usual = wantsDark.matches ? 'dark' : 'light';
    const system = wantsContrast.matches ? 'contrast' : usual;
    document.documentElement.dataset.theme = select.value === 'system' ? system : select.value;
  };

  select.value = readStored('theme') ?? '';
  select.value ||= 'system';
  for (const source of [select, wantsContrast, wantsDark]) source.addEventListener('change', apply);
  select.addEventListener('change', () => writeStored('theme', select.value));
  apply();
}
