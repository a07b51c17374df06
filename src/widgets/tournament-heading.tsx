import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { localName } from '#client/glossary.ts';
import type { Heading } from '#contract/listing.ts';
import type { MainKind } from '#feed/market-lines.ts';
import { HeartButton } from './follow-buttons.tsx';
import { columnHeading } from './market-kind.ts';
import styles from './match-row.module.scss';
import { SportIcon } from './sport-icon.tsx';

interface TournamentHeadingProps {
  readonly heading: Heading;
  /** The columns to name. */
  readonly kinds: readonly MainKind[] | undefined;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

export function TournamentHeading({
  heading,
  kinds,
  isOpen,
  onToggle,
}: TournamentHeadingProps): ReactElement {
  const { sport, category, tournament } = heading;

  return (
    <div className={styles.row}>
      <HeartButton tournamentId={tournament.ID} />
      <h2 className={styles.tournament}>
        <button type="button" aria-expanded={isOpen} onClick={onToggle}>
          <SportIcon alias={sport.Alias} />
          <span>{localName(tournament.Name)}</span> <small>{localName(category.Name)}</small>
          <ChevronDown size={14} aria-hidden />
        </button>
      </h2>
      {kinds?.map((kind) => (
        <span key={kind} className={styles.column} data-kind={kind} aria-hidden>
          {columnHeading(sport, kind)}
        </span>
      ))}
    </div>
  );
}
