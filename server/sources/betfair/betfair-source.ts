import type { FeedSource } from '#server/sources/source.ts';
import { UserError } from '#server/user-error.ts';
import { play } from './play.ts';
import { surveyRecording } from './survey.ts';

/** Throws a `UserError` if the file cannot be played. */
export async function openBetfairSource(options: {
  id: string;
  file: string;
  speed: number;
  from: 'start' | 'in-play';
}): Promise<FeedSource> {
  const { id, file, speed, from } = options;
  if (!Number.isFinite(speed) || speed <= 0) throw new UserError('--speed must be a number above 0.');

  const { goesInPlay, mainMarketIds } = await surveyRecording(file);
  if (from === 'in-play' && !goesInPlay) {
    throw new UserError(`${file} never goes in play. Leave out --from in-play to play it from the start.`);
  }

  return {
    id,
    kind: 'recording',
    canResume: () => false,
    run: (context) => play({ file, speed, from, mainMarketIds }, context),
  };
}
