// The page translates the server's sentences by recognising them, so each must have a template in server.json.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findSentence } from '#contract/sentences.ts';
import { refusal } from '#public/locales/en-US/betting.json';
import { server as templates } from '#public/locales/en-US/server.json';

/** Where the server speaks to players, agents and staff. */
const FOLDERS =
  'account agents auth bonuses cashier desk loyalty messages safer-gambling sandbox statement trader';
const FILES = [
  ...FOLDERS.split(' ').flatMap((folder) =>
    readdirSync(`server/${folder}`).map((file) => `server/${folder}/${file}`),
  ),
  'server/casino/launch.ts',
].filter((path) => !/\.test\.ts$|\/(callbacks|operator|settings)\.ts$/.test(path));

/** The page shows the `Message` of these, although they have a text of their own. */
const TOLD_IN_FULL = ['BonusUnavailable', 'BonusNeedsDeposit'];

/** The starts of those that no page shows. */
const NEVER_SHOWN = [
  // For programs that call the API wrongly.
  'Only a demo without SMTP',
  'Send the fields of a card',
  'Unknown crypto currency',
  // Parts of refusals that the page words by their name.
  'The offer has expired',
  'The offer was declined',
  'The price has fallen',
  'Betting on a selection has stopped',
  'This account is',
  'Your § lasts until',
  'Your § limit for a',
];

const LITERAL = /'((?:[^'\\\n]|\\.)*)'|"((?:[^"\\\n]|\\.)*)"|`((?:[^`\\]|\\.)*)`/g;

/** With § for each value, and as the page reads them: without a field's name, and from a capital. */
function sentencesIn(code: string, areAllShown = false): string[] {
  const source = code.replace(/\/\*.*?\*\/|(?<=^|\s)\/\/[^\n]*/gs, '');

  return [...source.matchAll(LITERAL)].flatMap(({ 1: single, 2: double, 3: template, index }) => {
    const text = (single ?? double ?? template ?? '').replace(/\$\{[^}]*\}/g, '§');
    const before = source.slice(Math.max(0, index - 120), index);
    const [, name] = /refuse\(\s*'(\w+)',\s*$/.exec(before) ?? [];
    if (name && name in refusal && !TOLD_IN_FULL.includes(name) && !areAllShown) return [];
    if (/(Error|log\.\w+)\(\s*$/.test(before)) return [];

    const isFieldFault = /refuseField\(\s*[^,()]+,\s*$/.test(before);
    const isSentence = / /.test(text) && (name || /subject: $/.test(before) || /^[A-Z].*\.$/.test(text));
    if (!isFieldFault && !isSentence) return [];

    const words = text.replace(/^[\w§]+: /, '');
    const isWhole = !isFieldFault || /\.$|^§ Cards/.test(words);
    return words.charAt(0).toUpperCase() + words.slice(1) + (isWhole ? '' : '.');
  });
}

/** A value may itself be words, as in `Your ${kind} was ${news}`, so either may be the pattern of the other. */
function isCovered(sentence: string): boolean {
  let count = 0;
  const asTemplate = { sentence: sentence.replace(/§/g, () => `{{value${count++}}}`) };

  return (
    findSentence(templates, sentence) !== undefined ||
    Object.values(templates).some(
      (template) => findSentence(asTemplate, template) || template.endsWith(` ${sentence}`),
    )
  );
}

const said = FILES.flatMap((path) => sentencesIn(readFileSync(path, 'utf8'), path.endsWith('launch.ts')));

test('every sentence that the server says to a person has a template', () => {
  const shown = said.filter((sentence) => !NEVER_SHOWN.some((start) => sentence.startsWith(start)));

  expect(shown.length).toBeGreaterThan(100);
  expect(shown.filter((sentence) => !isCovered(sentence))).toEqual([]);
});

test('every exception is still needed', () => {
  expect(NEVER_SHOWN.filter((start) => !said.some((sentence) => sentence.startsWith(start)))).toEqual([]);
});

test.each([
  ["refuseField('City', 'is under water')", 'Is under water.'],
  ["refuse('NotFound', 'No ship')", 'No ship'],
  ["send({ subject: 'A gift horse' })", 'A gift horse'],
  ["const TOO_FAR = 'This is too far away.'", 'This is too far away.'],
])('a new sentence is noticed in %s', (code, sentence) => {
  expect(sentencesIn(code).filter((each) => !isCovered(each))).toEqual([sentence]);
});
