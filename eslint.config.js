import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TAGS = 'en|es|ar|de|fr|ja|ko|pt|ru|vi|zh';
const TAG = `Literal[value=/^(${TAGS})(-[A-Z0-9]+|-)?$/]`;
const LANGUAGE_TESTS = [
  `:matches(BinaryExpression, SwitchCase, LogicalExpression, AssignmentPattern, TSLiteralType) > ${TAG}`,
  `CallExpression[callee.property.name=/^(startsWith|includes|has)$/] > ${TAG}`,
  `CallExpression[callee.name=/^(sameLanguage|packOf)$/] > ${TAG}`,
  `MemberExpression > ArrayExpression > ${TAG}`,
  `Property[key.name=/^(${TAGS})$/]`,
];

export default defineConfig(
  globalIgnores(['dist', 'site', 'build', '**/generated', '**/.venv', 'training']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: ['error', 'smart'] },
  },
  {
    files: ['src/**', 'web/**', 'scripts/**', 'bench/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**', 'web/**'],
    // The raters' page is itself written in two languages, and the sample is in two.
    ignores: ['src/language/**', 'web/rating/rater/options.ts', 'web/sample/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...LANGUAGE_TESTS.map((selector) => ({
          selector,
          message: "Ask the language's pack (src/language/packs.ts), not which language it is.",
        })),
      ],
    },
  },
  {
    // AssemblyScript has 64-bit integer literals, and no for-of.
    files: ['assembly/**'],
    rules: { 'no-loss-of-precision': 'off' },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
