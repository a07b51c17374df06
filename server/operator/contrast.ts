// Colours here are `#rrggbb`.

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);

  return Math.max(ratio, 1 / ratio);
}

/** `share` is how far to go, from 0 to 1. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, place) =>
    Math.round(value + ((target[place] ?? 0) - value) * share),
  );

  return `#${Buffer.from(mixed).toString('hex')}`;
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));

  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function channels(color: string): number[] {
  return [...Buffer.from(color.slice(1), 'hex')];
}
