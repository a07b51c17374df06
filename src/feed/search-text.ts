const MIN_SEARCH_LENGTH = 2;

// Letters that carry their mark in themselves, so that no normal form takes it off.
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ł: 'l',
  ı: 'i',
  þ: 'th',
  ς: 'σ',
};

/** Text as a search compares it: without case, accents or punctuation. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mark}'’.]/gu, '')
    .replace(/[ßæœøđðłıþς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[^\p{Letter}\p{Number}]+/gu, ' ')
    .trim();
}

export function isSearchApplied(text: string): boolean {
  return text.trim().length >= MIN_SEARCH_LENGTH;
}

/** Tests folded text for every typed word, in any order. */
export function searchFor(typed: string): (folded: string) => boolean {
  const words = foldText(typed).split(' ');

  return words[0] === '' ? () => false : (folded) => words.every((word) => folded.includes(word));
}
