import type { ReactElement } from 'react';
import { useRemembered } from '#client/remembered.ts';
import type { ResultTournament } from '#contract/routes/results.ts';
import { HeartButton } from '#widgets/follow-buttons.tsx';
import { sportName } from '#widgets/names.ts';
import { SportIcon } from '#widgets/sport-icon.tsx';
import { type Branch, branchesOf } from './branches.ts';
import { type DayRequest, MATCHES_PER_PAGE } from './queries.ts';
import styles from './result-tree.module.scss';
import { type Expansion, Toggle } from './toggle.tsx';
import { TournamentResults } from './tournament-results.tsx';

/** Up to this many tournaments, as after a search, all start open. */
const FEW_TOURNAMENTS = 6;

type ExpansionOf = (key: string, startsOpen: boolean) => Expansion;

interface ResultTreeProps {
  /** Each view remembers for itself what the player opened and closed. */
  readonly view: string;
  readonly tournaments: readonly ResultTournament[];
  readonly request: DayRequest;
}

export function ResultTree({ view, tournaments, request }: ResultTreeProps): ReactElement {
  const [toggles, setToggles] = useRemembered<Record<string, boolean>>(`results/tree/${view}`, {});

  const expansionOf: ExpansionOf = (key, startsOpen) => {
    const isOpen = toggles[key] ?? (startsOpen || tournaments.length <= FEW_TOURNAMENTS);

    return { isOpen, onToggle: () => setToggles({ ...toggles, [key]: !isOpen }) };
  };

  return (
    <>
      {branchesOf(tournaments, 'SportType').map(({ SportType: sport, count, tournaments: own }, place) => {
        const expansion = expansionOf(sport.Alias, place === 0);
        const openAtFirst = firstPageOf(own);

        return (
          <section key={sport.ID} className={styles.sport}>
            <h2>
              <Toggle
                name={sportName(sport)}
                icon={<SportIcon alias={sport.Alias} />}
                count={count}
                {...expansion}
              />
            </h2>
            {expansion.isOpen &&
              branchesOf(own, 'Category').map((category) => (
                <Category
                  key={category.Category.ID}
                  branch={category}
                  openAtFirst={openAtFirst}
                  {...{ expansionOf, request }}
                />
              ))}
          </section>
        );
      })}
    </>
  );
}

interface CategoryProps {
  readonly branch: Branch;
  readonly openAtFirst: readonly ResultTournament[];
  readonly expansionOf: ExpansionOf;
  readonly request: DayRequest;
}

function Category({ branch, openAtFirst, expansionOf, request }: CategoryProps): ReactElement {
  const { isOpen, onToggle } = expansionOf(`category/${branch.Category.ID}`, true);

  return (
    <>
      <h3 className={styles.category}>
        <Toggle name={branch.Category.Name} isOpen={isOpen} onToggle={onToggle} />
      </h3>
      {isOpen &&
        branch.tournaments.map((tournament) => {
          const { ID, Name } = tournament.Tournament;
          const expansion = expansionOf(`tournament/${ID}`, openAtFirst.includes(tournament));

          return (
            <div key={ID} data-tournament-id={ID}>
              <div className={styles.tournament}>
                <HeartButton tournamentId={ID} />
                <h4>
                  <Toggle name={Name} count={tournament.MatchesCount} {...expansion} />
                </h4>
              </div>
              {expansion.isOpen && <TournamentResults tournament={tournament} request={request} />}
            </div>
          );
        })}
    </>
  );
}

/** The leading tournaments that fill one page together. A long one would push the others out of sight. */
function firstPageOf(tournaments: readonly ResultTournament[]): ResultTournament[] {
  const fitting: ResultTournament[] = [];
  let rows = 0;

  for (const tournament of tournaments) {
    if (rows + tournament.MatchesCount > MATCHES_PER_PAGE) continue;
    rows += tournament.MatchesCount;
    fitting.push(tournament);
  }
  return fitting.length > 0 ? fitting.slice(0, FEW_TOURNAMENTS) : tournaments.slice(0, 1);
}
