import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { LIST_KINDS } from '#contract/channels.ts';
import type { MatchFilter } from '#contract/listing.ts';
import type { SportType } from '#contract/sport-type.ts';
import { isSportAlias, sportType } from '#contract/sports.ts';
import { sportName } from './names.ts';

/** The aliases in an address. Each narrows the one before. */
export type Aliases = Pick<MatchFilter, 'sport' | 'category' | 'tournament'>;

interface Scope {
  readonly sport: SportType | undefined;
  /** Of the narrowest thing that the aliases name. */
  readonly title: string | undefined;
  /** A known sport is never missing, even on a day without matches. */
  readonly isMissing: boolean;
}

export function useScope({ sport: alias, category, tournament }: Aliases): Scope {
  const known = alias !== undefined && isSportAlias(alias) ? sportType(alias) : undefined;
  const needsFeed = category !== undefined || (alias !== undefined && !known);
  const found = useFeed('tournaments', {
    sections: needsFeed ? LIST_KINDS : [],
    ...{ sport: alias, category, tournament },
  });

  const [first] = found ?? [];
  const sport = alias === undefined ? undefined : (known ?? first?.sport);
  const grouping =
    category === undefined ? undefined : first?.[tournament === undefined ? 'category' : 'tournament'];

  return {
    sport,
    title: grouping ? localName(grouping.Name) : sport && sportName(sport),
    isMissing: needsFeed && found?.length === 0,
  };
}
