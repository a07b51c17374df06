import { z } from 'zod';
import { FEATURES, type Feature } from '#contract/features.ts';
import { originSchema } from '#server/http/origin.ts';

const isOn = z.boolean().default(true);

export const operatorSettings = {
  brand: z.strictObject({ name: z.string().trim().min(1).max(40).default('Pitchside') }).prefault({}),
  features: z
    .strictObject(Object.fromEntries(FEATURES.map((name) => [name, isOn])) as Record<Feature, typeof isOn>)
    .prefault({}),
  liveChat: z
    .strictObject({
      scriptUrl: z.url({
        protocol: /^https?$/,
        error: 'expected an address such as https://chat.example.com/widget.js',
      }),
      /** What the script may reach, besides its own origin. */
      origins: z.array(originSchema).default([]),
    })
    .optional(),
};
