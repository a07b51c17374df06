import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { toggled, useRemembered } from '#client/remembered.ts';
import type { Period } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { SettledMarket } from '#contract/routes/results.ts';
import { Chips } from '#ui/chips.tsx';
import { EmptyState } from '#ui/states.tsx';
import { familiesOf, inOrderOfPlay } from '#widgets/market-families.ts';
import { periodName } from '#widgets/names.ts';
import styles from './settled-markets.module.scss';
import { SettledOutcomes } from './settled-outcomes.tsx';
import { Toggle } from './toggle.tsx';

interface SettledMarketsProps {
  readonly match: Match;
  readonly markets: readonly SettledMarket[];
}

export function SettledMarkets({ match, markets }: SettledMarketsProps): ReactElement {
  const [period, setPeriod] = useRemembered<Period | null>(`results/period/${match.ID}`, null);
  const [collapsed, setCollapsed] = useRemembered<string[]>(`results/collapsed/${match.ID}`, []);
  if (markets.length === 0) return <EmptyState icon={Hourglass} title={t('results.noMarkets')} />;

  const periods = inOrderOfPlay(markets.map(periodOf));
  const shown = markets.filter((market) => period === null || periodOf(market) === period);

  return (
    <div className={styles.markets}>
      {periods.length > 1 && (
        <Chips label={t('results.period')}>
          {[null, ...periods].map((choice) => (
            <button
              key={choice}
              type="button"
              aria-pressed={choice === period}
              onClick={() => setPeriod(choice)}
            >
              {periodLabel(choice, match)}
            </button>
          ))}
        </Chips>
      )}

      {familiesOf(match, shown).map(({ key, name, lines }) => (
        <section key={key} className={styles.card}>
          <h2>
            <Toggle
              name={name}
              isOpen={!collapsed.includes(key)}
              onToggle={() => setCollapsed(toggled(collapsed, key))}
            />
          </h2>
          {!collapsed.includes(key) &&
            lines.map((market) => <SettledOutcomes key={market.ID} match={match} market={market} />)}
        </section>
      ))}
    </div>
  );
}

function periodOf(market: SettledMarket): Period {
  return market.MarketSpecifications.Period;
}

function periodLabel(period: Period | null, { SportType }: Match): string {
  if (period === null) return t('results.allMarkets');

  return period === 'match' ? t('markets.wholeMatch') : periodName(period, SportType);
}
