import { DEFAULT_LANGUAGE, findLanguage } from '#client/language.ts';
import type { Launch } from '#contract/studio-launch.ts';

const fields = new URLSearchParams(location.hash.slice(1));

export const launch: Launch = {
  game: fields.get('game') ?? '',
  token: fields.get('token') ?? '',
  language: (findLanguage(fields.get('language') ?? '') ?? DEFAULT_LANGUAGE).code,
};

/** The page around the frame may be on any origin, and these messages hold no secret. */
export function tellPage(news: 'expired' | 'deposit' | 'close' | 'hold' | 'release'): void {
  parent.postMessage({ type: `pitchside:${news}` }, '*');
}
