import type { ReactElement } from 'react';
import { localName } from '#client/glossary.ts';
import type { ResultTournament } from '#contract/routes/results.ts';
import { HeartButton } from '#widgets/follow-buttons.tsx';
import { sportName } from '#widgets/names.ts';
import { SportIcon } from '#widgets/sport-icon.tsx';
import { type Branch, branchesOf } from './branches.ts';
import type { DayRequest } from './queries.ts';
import styles from './result-tree.module.scss';
import { Toggle } from './toggle.tsx';
import { TournamentResults } from './tournament-results.tsx';
import { type ExpansionOf, useExpansions } from './use-expansions.ts';

interface ResultTreeProps {
  /** Names the narrowing, which together with the request has its own open groups. */
  readonly view: string;
  readonly tournaments: readonly ResultTournament[];
  readonly request: DayRequest;
}

interface BranchProps {
  readonly branch: Branch;
  readonly expansionOf: ExpansionOf;
  readonly request: DayRequest;
}

export function ResultTree({ view, tournaments, request }: ResultTreeProps): ReactElement[] {
  const expansionOf = useExpansions(JSON.stringify([view, request]), tournaments);

  return branchesOf(tournaments, 'SportType').map((branch) => (
    <Sport key={branch.SportType.ID} branch={branch} expansionOf={expansionOf} request={request} />
  ));
}

function Sport({ branch, ...shared }: BranchProps): ReactElement {
  const { SportType: sport, count, tournaments } = branch;
  const expansion = shared.expansionOf('SportType', sport.ID);

  return (
    <section className={styles.sport}>
      <h2>
        <Toggle
          name={sportName(sport)}
          icon={<SportIcon alias={sport.Alias} />}
          count={count}
          {...expansion}
        />
      </h2>
      {expansion.isOpen &&
        branchesOf(tournaments, 'Category').map((category) => (
          <Category key={category.Category.ID} branch={category} {...shared} />
        ))}
    </section>
  );
}

function Category({ branch, expansionOf, request }: BranchProps): ReactElement {
  const { isOpen, onToggle } = expansionOf('Category', branch.Category.ID);

  return (
    <>
      <h3 className={styles.category}>
        <Toggle name={localName(branch.Category.Name)} isOpen={isOpen} onToggle={onToggle} />
      </h3>
      {isOpen &&
        branch.tournaments.map((tournament) => {
          const { ID, Name } = tournament.Tournament;
          const expansion = expansionOf('Tournament', ID);

          return (
            <div key={ID}>
              <div className={styles.tournament}>
                <HeartButton tournamentId={ID} />
                <h4>
                  <Toggle name={localName(Name)} count={tournament.MatchesCount} {...expansion} />
                </h4>
              </div>
              {expansion.isOpen && <TournamentResults tournament={tournament} request={request} />}
            </div>
          );
        })}
    </>
  );
}
