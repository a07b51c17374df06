import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { DeskMarket, DeskOdd } from '#contract/routes/desk-markets.ts';
import { LineResult, lineResultName } from '#core/leg.ts';
import { Button } from '#ui/button.tsx';
import { FormSelect } from '#widgets/form-fields.tsx';
import { outcomeName } from '#widgets/names.ts';
import { FormDialog, ReasonField } from './form-dialog.tsx';
import { send } from './requests.ts';

const CHOICES = ['WIN', 'LOST', 'REFUND', 'HALFWIN', 'HALFLOSE', 'CANCELLED', 'DEAD_HEAT'] as const;
type Choice = (typeof CHOICES)[number];

interface SettleDialogProps {
  readonly title: string;
  readonly text: string;
  readonly match: Match;
  readonly market: DeskMarket;
}

export function SettleDialog({
  title,
  text,
  match,
  market: { Market, Odds, Rulings },
}: SettleDialogProps): ReactElement {
  const form = useForm({ defaultValues: { choices: Odds.map(choiceOf), Reason: '' } });
  const options = CHOICES.filter((value) => value !== 'DEAD_HEAT' || Market.Winners > 0).map((value) => ({
    value,
    label: value === 'DEAD_HEAT' ? t('desk.market.deadHeat') : t(`result.${value}`),
  }));

  function loseTheRest(): void {
    for (const [place, choice] of form.getValues('choices').entries())
      if (choice === '') form.setValue(`choices.${place}`, 'LOST', { shouldValidate: true });
  }

  return (
    <FormDialog
      title={title}
      text={`${text} ${t('desk.market.effect.settle')}`}
      form={form}
      onSubmit={({ choices, Reason }) =>
        send('POST /api/desk/markets/settle', {
          ...{ MatchID: match.ID, MarketID: Market.ID, Rulings, Reason },
          Results: Odds.map(({ Odd }, place) => ({ OddID: Odd.ID, ...resultOf(choices[place] as Choice) })),
        })
      }
    >
      {Odds.map(({ Odd }, place) => (
        <FormSelect
          key={Odd.ID}
          name={`choices.${place}`}
          label={outcomeName(match, Market, Odd)}
          options={options}
          data-autofocus
        />
      ))}
      {Odds.some(({ Result }) => Result === LineResult.PENDING) && (
        <Button onClick={loseTheRest}>{t('desk.market.loseTheRest')}</Button>
      )}
      <ReasonField readBy="staff" />
    </FormDialog>
  );
}

function choiceOf({ Result, DeadHeat }: DeskOdd): Choice | '' {
  const name = lineResultName(Result);
  if (DeadHeat) return 'DEAD_HEAT';

  return name === 'PENDING' ? '' : name;
}

function resultOf(choice: Choice): { Result: LineResult; IsDeadHeat: boolean } {
  return { Result: LineResult[choice === 'DEAD_HEAT' ? 'WIN' : choice], IsDeadHeat: choice === 'DEAD_HEAT' };
}
