import { ChevronRight, Gem } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { PATHS } from '#contract/paths.ts';
import { HouseAmount, JackpotAmount } from './jackpot-amount.tsx';
import styles from './jackpots.module.scss';
import { useHouseJackpots, useProviderJackpots } from './use-jackpots.ts';

export function JackpotStrip(): ReactElement | null {
  const { data, isPending } = useHouseJackpots();
  const pots = data ? [data.colossus ?? [], data.mysteries].flat() : [];
  if (!isPending && pots.length === 0) return null;

  return (
    <Link href={PATHS.mysteryJackpots} className={styles.strip}>
      <Gem size={26} role="img" aria-label={t('jackpots.title')} />
      <span className={styles.pots}>
        {pots.map((jackpot) => (
          <span key={jackpot.Id}>
            <span className={styles.name}>{localName(jackpot.Name)}</span> <HouseAmount jackpot={jackpot} />
          </span>
        ))}
      </span>
      <ChevronRight size={18} aria-hidden />
    </Link>
  );
}

export function ProviderJackpots(): ReactElement | null {
  const jackpots = useProviderJackpots();
  if (jackpots.length === 0) return null;

  return (
    <section className={styles.section}>
      <h2>{t('jackpots.ofProviders')}</h2>
      <ul className={styles.cards}>
        {jackpots.map((jackpot) => (
          <li key={jackpot.key}>
            <span className={styles.name}>{localName(jackpot.Name)}</span>
            <JackpotAmount jackpot={jackpot} />
            <p>{jackpot.providerName}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
