import type { BrowserSetup } from './browser/browser.ts';
import { type Venue, withStage } from './load/stage.ts';
import type { Template } from './load/template.ts';

/** What the command line chose, for every benchmark. */
export interface Setting {
  readonly browser: BrowserSetup;
  readonly rounds: number;
  readonly isQuick: boolean;
  readonly templates: readonly Template[];
  readonly isRecording: boolean;
  /** Somebody's own hub, in place of our server. */
  readonly hubUrl: string | undefined;
}

export const FULL_PACE = { changesPerSecond: 50_000 };

export function withVenue<Result>(setting: Setting, use: (venue: Venue) => Promise<Result>): Promise<Result> {
  const { hubUrl, browser, templates } = setting;

  return hubUrl === undefined ? withStage(browser.bundleFolder, templates, use) : use({ hubUrl });
}
