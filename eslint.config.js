import js from '@eslint/js';
import globals from 'globals';

export default [
  {ignores: ['build*/']},
  js.configs.recommended,
  {
    rules: {
      complexity: ['error', 15],
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // Users' text must never become markup.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({property})),
      ],
    },
  },
  {files: ['src/{web/page,wasm}/**/*.js'], languageOptions: {globals: globals.browser}},
  {files: ['{tools,bench}/*.js'], languageOptions: {globals: globals.node}},
  // Parts of the tests run inside the page.
  {files: ['tests/web/**/*.js'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
