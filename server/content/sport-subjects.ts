import type { Match } from '#contract/match.ts';
import type { PageName } from '#contract/page-routes.ts';
import { isMatchId, matchPath, PATHS, resultPath } from '#contract/paths.ts';
import { isEsport } from '#contract/sport-type.ts';
import { isSportAlias, sportType } from '#contract/sports.ts';
import { foldText } from '#feed/search-text.ts';
import type { Finder, Subject, Visit } from './subject.ts';

interface Sport {
  readonly alias: string;
  readonly name: string;
  readonly isEsport: boolean;
  readonly path: string;
}

/** One that we know, even on a day without matches, or one that `metadata.yaml` or the feed names. */
async function findSport({ content, language }: Visit, typed: string): Promise<Sport | undefined> {
  // An address may end in a game's name, as in `Dota 2`.
  const alias = isSportAlias(typed) ? typed : foldText(typed).replaceAll(' ', '-');
  const named = (name: string, isGame: boolean): Sport => {
    return { alias, name, isEsport: isGame, path: `${isGame ? PATHS.esports : PATHS.sport}/${alias}` };
  };

  if (isSportAlias(alias)) {
    const known = sportType(alias);
    return named((await content.names.sport(language, alias)) ?? known.OriginalName, isEsport(known));
  }

  for (const { sports, esports } of await content.library.metadata(language)) {
    const name = sports.get(alias) ?? esports.get(alias);
    if (name) return named(name, esports.has(alias));
  }

  const fed = (await content.matches.sample(({ SportType }) => SportType.Alias === alias))?.SportType;
  return fed && named(fed.OriginalName, isEsport(fed));
}

function about({ alias, name }: Sport, words: string, path: string): Subject {
  return { path, words, alias, values: { name } };
}

async function ofSport(
  visit: Visit,
  typed: string,
  describe: (sport: Sport) => ReturnType<Finder>,
): Promise<Subject | undefined> {
  const sport = await findSport(visit, typed);

  return sport && describe(sport);
}

/** A sport's own subject, or that of the category or tournament that the address narrows it to. */
async function narrowed(
  { content, language, given }: Visit,
  sport: Sport,
  whole: Subject,
): Promise<Subject | undefined> {
  const { category, tournament } = given;
  if (category === undefined) return whole;

  const sample = await content.matches.sample(
    ({ SportType, Category, Tournament }) =>
      SportType.Alias === sport.alias &&
      Category.Alias === category &&
      Tournament.Alias === (tournament ?? Tournament.Alias),
  );
  if (!sample) return undefined;

  const { Category, Tournament } = sample;
  const path = [whole.path, category, tournament].filter(Boolean).join('/');
  const local = await content.names.local(language);
  const name = (tournament ? [Tournament, Category] : [Category]).map(({ Name }) => local(Name)).join(', ');

  return whole.path === sport.path
    ? { path, words: 'competition', values: { name, sport: sport.name } }
    : { path, words: whole.words, values: { name: `${name} (${sport.name})` } };
}

async function ofCategory(
  { content, language }: Visit,
  alias: string,
  words: string,
  root: string,
): ReturnType<typeof ofSport> {
  const sample = await content.matches.sample(({ Category }) => Category.Alias === alias);
  const local = await content.names.local(language);

  return sample && { path: `${root}/${alias}`, words, values: { name: local(sample.Category.Name) } };
}

async function findMatch({ content, given: { id = '' } }: Visit): Promise<Match | undefined> {
  return isMatchId(id) ? content.matches.byId(Number(id)) : undefined;
}

async function ofMatch(visit: Visit, match: Match): Promise<Subject> {
  const { Alias, OriginalName } = match.SportType;
  const sport = (await findSport(visit, Alias))?.name ?? OriginalName;
  const local = await visit.content.names.local(visit.language);
  const values = { name: local(match.Name), tournament: local(match.Tournament.Name), sport };

  return match.IsFinished
    ? { path: resultPath(match), words: 'match-result', values }
    : { path: matchPath(match), words: 'match', values };
}

function lists(words: string, path: string): Finder {
  return (visit) =>
    visit.given.sport === undefined
      ? { path, words }
      : ofSport(visit, visit.given.sport, (sport) =>
          narrowed(visit, sport, about(sport, sport.isEsport ? 'esport' : 'sport', sport.path)),
        );
}

function outrightsOf(sport: Sport): Subject {
  const path = sport.isEsport ? `${sport.path}/outright` : `${PATHS.outrights}/${sport.alias}`;

  return about(sport, 'outrights-of', path);
}

export const SPORT_FINDERS = {
  async match(visit) {
    const match = await findMatch(visit);

    return match && ofMatch(visit, match);
  },

  async 'match-result'(visit) {
    const match = await findMatch(visit);

    return match?.IsFinished ? ofMatch(visit, match) : undefined;
  },

  sports: (visit) =>
    visit.given.sport === 'esports'
      ? { path: PATHS.esports, words: 'esports' }
      : lists('sports', PATHS.sport)(visit),

  esports: lists('esports', PATHS.esports),

  live: (visit) =>
    visit.given.sport === undefined
      ? { path: PATHS.live, words: 'live' }
      : ofSport(visit, visit.given.sport, (sport) =>
          narrowed(visit, sport, about(sport, 'live-sport', `/live/sport/${sport.alias}`)),
        ),

  'sport-today': (visit) =>
    ofSport(visit, visit.given.sport ?? '', (sport) =>
      sport.isEsport
        ? about(sport, 'esport', sport.path)
        : about(sport, 'sport-today', `${sport.path}/today`),
    ),

  async outrights(visit) {
    const { alias } = visit.given;
    if (alias === undefined) return { path: PATHS.outrights, words: 'outrights' };

    return (
      (await ofSport(visit, alias, outrightsOf)) ?? ofCategory(visit, alias, 'outrights-of', PATHS.outrights)
    );
  },

  'esport-outrights': (visit) =>
    visit.given.sport === undefined
      ? { path: PATHS.esportOutrights, words: 'esport-outrights' }
      : ofSport(visit, visit.given.sport, (sport) => narrowed(visit, sport, outrightsOf(sport))),

  'esport-results': (visit) =>
    visit.given.sport === undefined
      ? { path: PATHS.esportResults, words: 'esport-results' }
      : ofSport(visit, visit.given.sport, (sport) =>
          sport.isEsport ? about(sport, 'results-of', `${sport.path}/results`) : undefined,
        ),

  'top-tournaments': (visit) =>
    visit.given.category === undefined
      ? { path: PATHS.topTournaments, words: 'top-tournaments' }
      : ofCategory(visit, visit.given.category, 'top-tournaments-of', PATHS.topTournaments),

  korean(visit) {
    const { alias } = visit.given;
    if (alias === undefined) return { path: PATHS.korean, words: 'korean' };
    if (alias === 'outrights') return { path: PATHS.outrights, words: 'outrights' };

    return ofSport(visit, alias, (sport) => about(sport, 'korean-of', `${PATHS.korean}/${sport.alias}`));
  },
} satisfies Partial<Record<PageName, Finder>>;
