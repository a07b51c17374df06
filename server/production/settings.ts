import { z } from 'zod';

export const MIN_SECRET_LENGTH = 32;

const secret = z.string().min(MIN_SECRET_LENGTH);
const perMinute = z.int().min(1).nullable().optional();
const isOn = z.boolean().optional();

/** An origin, whose host may start with `*.`. Nothing else may reach a policy's header. */
const sources = z
  .array(
    z
      .string()
      .trim()
      .regex(/^(https?|wss?):\/\/(\*\.)?[a-z\d.-]+(:\d+)?\/?$/i, {
        error: ({ input }) =>
          `"${input}" is not an origin such as https://example.com or https://*.example.com`,
      })
      .transform((text) => text.replace(/\/$/, '').toLowerCase()),
  )
  .default([]);

/** What is left out here depends on the mode, and `withModeDefaults` fills it in. */
export const productionSettings = {
  production: z.boolean().default(false),
  secret: secret.optional(),
  standIns: z
    .strictObject({
      demoAccounts: isOn,
      outbox: isOn,
      documentCheck: isOn,
      trader: isOn,
      withdrawalApproval: isOn,
      agentsPlayMoney: isOn,
    })
    .prefault({}),
  security: z
    .strictObject({
      contentPolicy: isOn,
      allow: z
        .strictObject({ frames: sources, streams: sources, images: sources, connections: sources })
        .prefault({}),
      inlineStyles: z.boolean().default(false),
    })
    .prefault({}),
  limits: z
    .strictObject({
      addressPerMinute: perMinute,
      playerPerMinute: perMinute,
      hubConnectionsPerMinute: perMinute,
    })
    .prefault({}),
  metrics: z.strictObject({ token: secret.optional() }).prefault({}),
  log: z.strictObject({ format: z.enum(['text', 'json']).optional(), requests: isOn }).prefault({}),
  stop: z
    .strictObject({
      noticeMs: z.int().min(0).max(120_000).optional(),
      deadlineMs: z.int().min(0).max(600_000).default(15_000),
    })
    .prefault({}),
};

export type ProductionSettings = z.output<z.ZodObject<typeof productionSettings>>;
