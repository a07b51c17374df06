// A user agent also names its ancestors, which come later here: the first that fits is the one.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** "Firefox · Windows", or the user agent itself for anything but a browser. */
export function deviceName(userAgent: string): string {
  const found = [BROWSERS, SYSTEMS].flatMap(
    (table) => Object.entries(table).find(([, sign]) => sign.test(userAgent))?.[0] ?? [],
  );

  return found.join(' · ') || userAgent || '–';
}
