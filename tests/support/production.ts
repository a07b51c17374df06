import type { Settings } from '#server/config.ts';

export const SITE_URL = 'https://bet.example';
export const SECRET = 'a secret that only the tests know of';
export const METRICS_TOKEN = 'the token that the tests scrape with';

/** The least that production starts with, and no wait before a stop. */
export const PRODUCTION = {
  production: true,
  siteUrl: SITE_URL,
  secret: SECRET,
  metrics: { token: METRICS_TOKEN },
  stop: { noticeMs: 0 },
} satisfies Settings;
