import { isEsport } from '#contract/sport-type.ts';
import { sportType } from '#contract/sports.ts';
import type { FeedSource, SourceContext, SourceUpdate } from '#server/sources/source.ts';

/** No esports match gets on the feed. One that was there before plays on with its markets hidden, so its bets settle. */
export function withoutEsports(source: FeedSource): FeedSource {
  async function* run(context: SourceContext): AsyncIterable<readonly SourceUpdate[]> {
    const resumed = new Set(context.resumed.map(({ key }) => key));
    const esports = new Set<string>();

    function sift(update: SourceUpdate): SourceUpdate[] {
      if (update.kind === 'health') return [update];

      const matchKey = update.kind === 'match' ? update.match.key : update.matchKey;
      if (update.kind === 'match' && isEsport(sportType(update.match.sport))) esports.add(matchKey);
      if (!esports.has(matchKey)) return [update];
      if (update.kind === 'match-removed') esports.delete(matchKey);

      if (!resumed.has(matchKey) || update.kind === 'prices' || update.kind === 'market-status') return [];
      if (update.kind !== 'market') return [update];
      return [update, { kind: 'market-removed', matchKey, marketKey: update.market.key }];
    }

    for await (const updates of source.run(context)) yield updates.flatMap(sift);
  }

  const { id, kind, capacity } = source;
  return {
    id,
    kind,
    ...(capacity !== undefined && { capacity }),
    canResume: (match) => source.canResume(match),
    run,
  };
}
