import { z } from 'zod';
import { contrast, mix } from './contrast.ts';

export const THEMES = ['dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

/** As in `src/ui/styles/tokens.scss`, which a test compares them with. */
export const STOCK_COLORS = {
  dark: {
    page: '#0a0e14',
    surface: '#10161f',
    raised: '#171f2b',
    control: '#202a39',
    line: '#1e2835',
    text: '#eef2f7',
    muted: '#97a5b9',
    accent: '#c3f53c',
    accentText: '#c3f53c',
    onAccent: '#10161f',
    rise: '#4ade9b',
    fall: '#ff8585',
    warning: '#ffc861',
  },
  light: {
    page: '#eef1f5',
    surface: '#ffffff',
    raised: '#f6f8fa',
    control: '#e9edf2',
    line: '#e0e5ec',
    text: '#111823',
    muted: '#526074',
    accent: '#b5ea2b',
    accentText: '#3d6700',
    onAccent: '#10161f',
    rise: '#06703f',
    fall: '#b91f2c',
    warning: '#805000',
  },
};

type ColorName = keyof typeof STOCK_COLORS.dark;
export type Palette = Record<ColorName, string>;

const BACKGROUNDS = ['page', 'surface', 'raised', 'control'] as const;
const INKS = ['text', 'muted', 'accentText', 'rise', 'fall', 'warning'] as const;
/** WCAG 2.2 AA, for text of ordinary size. */
const LEAST_CONTRAST = 4.5;

const color = z
  .string()
  .trim()
  .regex(/^#?([\da-f]{3}){1,2}$/i, 'expected a colour such as "#ff7a1a"')
  .transform(
    (text) =>
      `#${text
        .toLowerCase()
        .replace('#', '')
        .replace(/^(.)(.)(.)$/, '$1$1$2$2$3$3')}`,
  )
  .optional();
const palette = z
  .strictObject(
    Object.fromEntries(Object.keys(STOCK_COLORS.dark).map((name) => [name, color])) as Record<
      ColorName,
      typeof color
    >,
  )
  .prefault({});

export const colorSettings = z.strictObject({ dark: palette, light: palette }).prefault({});
type ColorSettings = z.output<typeof colorSettings>;

/** A theme without an accent borrows the other's, so that ours shows in neither. */
export function paletteOf(settings: ColorSettings, theme: Theme): Palette {
  const given = settings[theme];
  const colors = { ...STOCK_COLORS[theme], ...given } as Palette;
  const accent = given.accent ?? settings.dark.accent ?? settings.light.accent;
  if (accent === undefined) return colors;

  const onAccent = contrast(accent, '#ffffff') >= LEAST_CONTRAST ? '#ffffff' : '#000000';
  const accentText = given.accent ?? readableShade(accent, colors) ?? accent;
  return {
    ...colors,
    accent,
    onAccent: given.onAccent ?? onAccent,
    accentText: given.accentText ?? accentText,
  };
}

/** One for each colour that text could not be read in, with a shade that would do. */
export function contrastFaults(settings: ColorSettings): string[] {
  return THEMES.flatMap((theme) => {
    const colors = paletteOf(settings, theme);
    const pairs = [
      ...INKS.map((ink) => [ink, hardestBackground(colors[ink], colors)] as const),
      ['onAccent', 'accent'] as const,
    ];

    return pairs.flatMap(([ink, ground]) => {
      const ratio = contrast(colors[ink], colors[ground]);
      if (ratio >= LEAST_CONTRAST) return [];

      const key = ink === 'accentText' && settings[theme].accent === colors.accentText ? 'accent' : ink;
      const shade = ink === 'onAccent' ? undefined : readableShade(colors[ink], colors);
      const cause = `${colors[ink]} has a contrast of ${Math.floor(ratio * 10) / 10} on ${ground} (${colors[ground]}), and text needs ${LEAST_CONTRAST}`;
      return `brand.colors.${theme}.${key}: ${cause}.${shade ? ` Set ${ink} to ${shade}, for example.` : ''}`;
    });
  });
}

/** Overrides the custom properties that differ from the stylesheet's. Empty if none does. */
export function colorRules(settings: ColorSettings): string {
  return THEMES.map((theme) => {
    const stock = tokensOf(STOCK_COLORS[theme]);
    const changed = Object.entries(tokensOf(paletteOf(settings, theme)))
      .filter(([name, value]) => value !== stock[name])
      .map(([name, value]) => `--color-${name.replace(/[A-Z]/, '-$&').toLowerCase()}:${value}`);
    const selector = theme === 'light' ? '[data-theme=light]' : ':not([data-theme=light])';

    return changed.length === 0 ? '' : `html:root${selector}{${changed.join(';')}}`;
  }).join('');
}

function tokensOf(colors: Palette): Record<string, string> {
  const awayFromLabel = contrast(colors.onAccent, '#ffffff') > LEAST_CONTRAST ? '#ffffff' : '#000000';

  return {
    ...colors,
    accentHover: mix(colors.accent, awayFromLabel, 0.14),
    accentWash: `${colors.accent}1a`,
    controlHover: mix(colors.control, colors.text, 0.06),
  };
}

function hardestBackground(ink: string, colors: Palette): ColorName {
  return BACKGROUNDS.reduce((one, other) =>
    contrast(ink, colors[other]) < contrast(ink, colors[one]) ? other : one,
  );
}

/** The nearest to `ink`, on the way to white or black, that reads on every background. */
function readableShade(ink: string, colors: Palette): string | undefined {
  const far = contrast(colors.surface, '#ffffff') > LEAST_CONTRAST ? '#ffffff' : '#000000';

  return Array.from({ length: 21 }, (_, step) => mix(ink, far, step / 20)).find(
    (shade) => contrast(shade, colors[hardestBackground(shade, colors)]) >= LEAST_CONTRAST,
  );
}
