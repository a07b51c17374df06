import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { t, translateOr } from '#client/i18n.ts';
import type { MatchResult } from '#contract/routes/results.ts';
import styles from './result-row.module.scss';

export function Winners({ result }: { readonly result: MatchResult }): ReactElement | null {
  const { Match: match, Winners: winners } = result;
  if (winners.length === 0) return null;

  const teams = { home: match.HomeTeamName ?? t('match.home'), away: match.AwayTeamName ?? t('match.away') };
  const names = winners.map(({ Outcome, Title }) => translateOr(`outcome.${Outcome}`, Title, teams));

  return (
    <span className={styles.winners}>
      <Trophy size={14} role="img" aria-label={t('results.winner', { count: names.length })} />
      {names.join(', ')}
    </span>
  );
}
