import type { ReactElement } from 'react';
import { closeBonusDialogs } from '#client/bonus-dialogs.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Loyalty, Wheel } from '#contract/routes/loyalty.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Row, Rows, Section } from '#ui/section.tsx';
import { Badge } from '#ui/states.tsx';
import { bonusTitle } from '#widgets/bonus-terms.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import styles from './loyalty.module.scss';
import { Standing } from './standing.tsx';
import { useLoyalty } from './use-loyalty.ts';
import { WheelGame } from './wheel-game.tsx';

export function LoyaltyDialog(): ReactElement {
  return (
    <Dialog
      variant="full"
      title={t('loyalty.title')}
      closeLabel={t('site.close')}
      onClose={closeBonusDialogs}
    >
      <Loaded query={useLoyalty()}>
        {(loyalty) => {
          const [wheel] = loyalty.MiniGames;

          return (
            <div className={styles.club}>
              {wheel && <WheelGame wheel={wheel} spins={loyalty.User?.Spins ?? null} />}
              <div>
                <Standing loyalty={loyalty} />
                {wheel && <Odds wheel={wheel} />}
                <Levels loyalty={loyalty} />
              </div>
            </div>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function Odds({ wheel: { Prizes } }: { readonly wheel: Wheel }): ReactElement {
  const likeliestFirst = [...Prizes].sort((one, other) => other.ChancePercent - one.ChancePercent);
  const money = Prizes.find(({ Terms }) => Terms.Wagering)?.Terms;
  const conditions = money
    ? t('loyalty.wheel.moneyNote', { multiple: money.Wagering?.Multiple, count: money.ValidDays })
    : '';

  return (
    <Section title={t('loyalty.wheel.odds')} text={`${t('loyalty.wheel.oddsNote')} ${conditions}`}>
      <Figures>
        {likeliestFirst.map(({ Terms, ChancePercent }) => (
          <Figure key={bonusTitle(Terms)} label={bonusTitle(Terms)}>
            {t('loyalty.wheel.chance', { percent: ChancePercent })}
          </Figure>
        ))}
      </Figures>
    </Section>
  );
}

function Levels({
  loyalty: { Levels: levels, User, Settings },
}: {
  readonly loyalty: Loyalty;
}): ReactElement {
  return (
    <Section title={t('loyalty.levels')}>
      <Rows empty="">
        {levels.map(({ name, required_points, prize_percent }) => {
          const details = [t('loyalty.points', { count: required_points })];
          if (Settings.WheelAvailable) details.push(t('loyalty.prizes', { factor: prize_percent / 100 }));

          return (
            <Row key={name} title={localName(name)} detail={details.join(' · ')}>
              {name === User?.Level.name && <Badge tone="good">{t('loyalty.yours')}</Badge>}
            </Row>
          );
        })}
      </Rows>
    </Section>
  );
}
