// Lists what the named languages lack, or all of them: npm run translations -- ru-RU ko

import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LOCALE_FOLDERS, SOURCE_LANGUAGE, translationFaults } from './translation-faults.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const known = readdirSync(LOCALE_FOLDERS[0]).filter(
  (code) => /^[a-z]{2,3}-[A-Za-z]+$/.test(code) && code !== SOURCE_LANGUAGE,
);
const named = process.argv.slice(2).flatMap((name) => {
  const codes = known.filter((code) => `${code}-`.toLowerCase().startsWith(`${name}-`.toLowerCase()));
  if (codes.length > 0) return codes;

  console.error(`${LOCALE_FOLDERS[0]} has no translation "${name}". It has ${known.join(', ')}.`);
  return process.exit(2);
});

for (const code of named.length > 0 ? named : known) {
  const faults = translationFaults(code);
  console.log(
    [...faults, `${code}: ${faults.length === 0 ? 'complete' : `${faults.length} to mend`}`].join('\n'),
  );
  if (faults.length > 0) process.exitCode = 1;
}
