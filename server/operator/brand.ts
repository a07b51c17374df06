import { resolve } from 'node:path';
import { z } from 'zod';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { colorRules, colorSettings, contrastFaults, type Palette, paletteOf } from './colors.ts';
import { type Image, monogram, readImage } from './images.ts';

const STOCK_NAME = 'Pitchside';
/** The least that browsers install a site with. */
const LEAST_ICON_SIDE = 144;

const file = z.string().trim().min(1);

export const brandSettings = z
  .strictObject({
    name: z
      .string()
      .trim()
      .min(1)
      .max(40)
      .regex(/^\P{Cc}*$/u, 'expected one line of text')
      .default(STOCK_NAME),
    logo: file.optional(),
    showsName: z.boolean().default(true),
    favicon: file.optional(),
    appIcons: z.array(file).max(8).default([]),
    colors: colorSettings,
  })
  .prefault({});

export interface Brand {
  readonly name: string;
  readonly showsName: boolean;
  /** Null while the build's own images stand. */
  readonly images: {
    readonly logo: Image;
    readonly favicon: Image;
    readonly appIcons: readonly Image[];
  } | null;
  /** The default theme's. */
  readonly palette: Palette;
  readonly colorRules: string;
}

/** Reads the images and checks the colours, or gives every fault. */
export function resolveBrand(
  settings: z.output<typeof brandSettings>,
  folder: string,
): Outcome<Brand, string[]> {
  const faults = contrastFaults(settings.colors);

  function read(key: string, path: string | undefined): Image | undefined {
    const image = path === undefined ? undefined : readImage(resolve(folder, path));
    if (image?.ok === false) faults.push(`brand.${key}: ${image.reason}.`);

    return image?.ok ? image.value : undefined;
  }

  const logo = read('logo', settings.logo);
  const favicon = read('favicon', settings.favicon);
  const appIcons = settings.appIcons.flatMap((path, place) => {
    const icon = read(`appIcons.${place}`, path);
    if (icon && !isAppIcon(icon))
      faults.push(
        `brand.appIcons.${place}: expected an SVG, or a square PNG of ${LEAST_ICON_SIDE} pixels or more.`,
      );

    return icon ?? [];
  });
  if (faults.length > 0) return fail(faults);

  const { name, showsName, colors } = settings;
  const palette = paletteOf(colors, 'dark');
  const initial = monogram(name, palette);
  // A logo that spells the name is too wide for an icon.
  const mark = favicon ?? (showsName ? logo : undefined) ?? initial;
  const images = {
    logo: logo ?? mark,
    favicon: mark,
    appIcons: appIcons.length > 0 ? appIcons : [isAppIcon(mark) ? mark : initial],
  };
  const isStock = name === STOCK_NAME && !logo && !favicon && appIcons.length === 0;

  return succeed({
    name,
    showsName,
    images: isStock ? null : images,
    palette,
    colorRules: colorRules(colors),
  });
}

function isAppIcon({ type, side }: Image): boolean {
  return type === 'image/svg+xml' || (side ?? 0) >= LEAST_ICON_SIDE;
}
