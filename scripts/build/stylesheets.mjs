import { createHash } from 'node:crypto';

/** esbuild keeps such a comment in place, so the bundle can be cut up by source again. */
export const sourceMark = (path) => `/*! source ${path} */`;

/**
 * esbuild puts the rules of every chunk in the entry's stylesheet. This parts those that the first load needs
 * from the rest, which come with the first lazy part and so also win the cascade. The casino's come only with the casino.
 */
export function splitStylesheet(css, firstSources) {
  const [, ...pieces] = css.split(/\/\*! source (\S+) \*\//);
  const sheets = { first: '', later: '', casino: '' };

  for (let place = 0; place < pieces.length; place += 2) {
    const laterSheet = /features[\\/]casino[\\/]/.test(pieces[place]) ? 'casino' : 'later';
    sheets[firstSources.has(pieces[place]) ? 'first' : laterSheet] += pieces[place + 1];
  }

  const fileOf = (name) => {
    const hash = createHash('sha256').update(sheets[name]).digest('hex').slice(0, 8).toUpperCase();
    return { name: `${name}-${hash}.css`, contents: sheets[name] };
  };
  return { first: fileOf('first'), later: fileOf('later'), casino: fileOf('casino') };
}
