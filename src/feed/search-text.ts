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

export function wordsOf(text: string): string[] {
  return foldText(text)
    .split(' ')
    .filter((word) => word !== '');
}
