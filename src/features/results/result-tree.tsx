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

/** Up to this many tournaments, as after a search, all start open. Of more, one in each sport does. */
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
        const first = own.find(({ MatchesCount }) => MatchesCount <= MATCHES_PER_PAGE) ?? own[0];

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
                  first={first}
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
  /** The sport's tournament that starts open. A long one would push the others out of sight. */
  readonly first: ResultTournament | undefined;
  readonly expansionOf: ExpansionOf;
  readonly request: DayRequest;
}

function Category({ branch, first, expansionOf, request }: CategoryProps): ReactElement {
  const { isOpen, onToggle } = expansionOf(`category/${branch.Category.ID}`, true);

  return (
    <>
      <h3 className={styles.category}>
        <Toggle name={branch.Category.Name} isOpen={isOpen} onToggle={onToggle} />
      </h3>
      {isOpen &&
        branch.tournaments.map((tournament) => {
          const { ID, Name } = tournament.Tournament;
          const expansion = expansionOf(`tournament/${ID}`, tournament === first);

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
