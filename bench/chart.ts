import type { Figure } from './figure.ts';

/** Each panel's title, and the name of its figures with `*` for the contender. */
const PANELS = [
  ['Ingest, M changes/s (more is better)', 'Ingest: *'],
  ['Main thread, all subscribed, % CPU net (less is better)', 'Main thread, all subscribed: *, net'],
  ['Main thread, following the screen, % CPU net', 'Main thread, following the screen: *, net'],
  ['4× throttle, all subscribed, frames a second (more)', 'Throttled, all subscribed: *, frames'],
  ['4× throttle, all subscribed, tap p95 in ms (less)', 'Throttled, all subscribed: *, tap p95'],
  ['4× throttle, following the screen, tap p95 in ms', 'Throttled, following the screen: *, tap p95'],
] as const;

const BARS = [
  ['Pitchside', 'Pitchside', '#1a7f4b'],
  ['baseline', 'Redux', '#8a94a3'],
] as const;

const PANEL = { width: 400, height: 92, barStart: 76, barLength: 240 };
const MARGIN = 20;
const TEXT_STYLE = 'font-family="sans-serif" font-size="13" fill="#1b2430"';

/** The contenders side by side, as SVG: a bar for the median and a line for the range. */
export function drawChart(figures: readonly Figure[]): string {
  const panels = PANELS.flatMap(([title, pattern]) => {
    const pair = BARS.flatMap(([name]) => figures.filter((one) => one.name === pattern.replace('*', name)));
    return pair.length === BARS.length ? [drawPanel(title, pair)] : [];
  });
  const rows = Math.ceil(panels.length / 2);
  const [width, height] = [2 * PANEL.width + MARGIN, rows * PANEL.height + MARGIN];
  const placed = panels.map((panel, place) => {
    const [x, y] = [MARGIN + Math.floor(place / rows) * PANEL.width, MARGIN + (place % rows) * PANEL.height];
    return `<g transform="translate(${x} ${y})">${panel}</g>`;
  });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${TEXT_STYLE}>`,
    '<title>Pitchside against a Redux baseline</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...placed,
    '</svg>\n',
  ].join('\n');
}

function drawPanel(title: string, pair: readonly Figure[]): string {
  const longest = Math.max(...pair.map(({ most }) => most));
  const lengthOf = (value: number): number => Math.round((Math.max(0, value) / longest) * PANEL.barLength);

  const bars = pair.map(({ median, least, most }, place) => {
    const [, label, colour] = BARS[place] ?? BARS[0];
    const top = 22 + place * 24;

    return [
      `<text y="${top + 14}">${label}</text>`,
      `<rect x="${PANEL.barStart}" y="${top}" width="${lengthOf(median)}" height="18" fill="${colour}"/>`,
      `<path d="M${PANEL.barStart + lengthOf(least)} ${top + 9}H${PANEL.barStart + lengthOf(most)}" stroke="#1b2430"/>`,
      `<text x="${PANEL.barStart + lengthOf(most) + 8}" y="${top + 14}">${Number(median.toPrecision(3))}</text>`,
    ].join('');
  });
  return `<text y="12" font-weight="bold" font-size="12">${title}</text>${bars.join('')}`;
}
