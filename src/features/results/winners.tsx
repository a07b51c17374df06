import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { MatchResult } from '#contract/routes/results.ts';
import { keyName } from '#widgets/names.ts';
import styles from './result-row.module.scss';

export function Winners({ result }: { readonly result: MatchResult }): ReactElement | null {
  const { Match: match, Winners: winners } = result;
  if (winners.length === 0) return null;

  const names = winners.map(({ Outcome, Title }) => keyName(match, String(Outcome), localName(Title)));

  return (
    <span className={styles.winners}>
      <Trophy size={14} role="img" aria-label={t('results.winner', { count: names.length })} />
      {names.join(', ')}
    </span>
  );
}
