import { DEFAULT_LANGUAGE, nearestLanguage } from '#contract/languages.ts';
import type { Launch } from '#contract/studio-launch.ts';

const fields = new URLSearchParams(location.hash.slice(1));

const language = nearestLanguage(fields.get('language') ?? '') ?? DEFAULT_LANGUAGE;

/** For `Intl`. */
export const languageTag: string = language.tag;

export const launch: Launch = {
  game: fields.get('game') ?? '',
  token: fields.get('token') ?? '',
  language: language.code,
};

/** The page around the frame may be on any origin, and these messages hold no secret. */
export function tellPage(news: 'expired' | 'deposit' | 'close' | 'hold' | 'release'): void {
  parent.postMessage({ type: `pitchside:${news}` }, '*');
}
