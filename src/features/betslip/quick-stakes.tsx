import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { failureText } from '#client/failure-text.ts';
import { minorOf } from '#client/format.ts';
import { call } from '#client/http.ts';
import { language, t } from '#client/i18n.ts';
import { errorDialogStore } from '#client/overlays.ts';
import { currentUser } from '#client/session.ts';
import { changeSlip } from '#client/slip-store.ts';
import { checkBet } from '#core/check-bet.ts';
import { limitMinor } from '#core/house-rules.ts';
import { maxStake } from '#core/max-stake.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import type { StakeField } from '#core/slip.ts';
import { draftBet } from '#core/slip-bet.ts';
import { maxSlipStake } from '#core/slip-max-stake.ts';
import { writeTypedAmount } from '#core/typed-amount.ts';
import { Button } from '#ui/button.tsx';
import { betRequest } from './bet-request.ts';
import styles from './betslip.module.scss';
import { problemText } from './problem-text.ts';
import type { QuotedSlip } from './use-slip-quote.ts';

/** Times the currency's least stake, which gives 5, 10, 25 and 50 in euros and sensible sums in any other. */
const QUICK_MULTIPLES = [50n, 100n, 250n, 500n];

interface QuickStakesProps {
  readonly quote: QuotedSlip;
  readonly fields: readonly StakeField[];
}

export function QuickStakes({ quote, fields }: QuickStakesProps): ReactElement {
  const { currency, rules } = quote.context;
  const leastMinor = limitMinor(rules, currency, 'minStake') ?? 10n;
  const setStake = (minor: bigint): void =>
    changeSlip({ type: 'amounts', fields, text: writeTypedAmount(minor, currency, language) });

  const max = useMutation({
    mutationFn: () => findMaxStake(quote, fields, leastMinor),
    onSuccess(reply) {
      if (reply.ok && reply.value > 0n) setStake(reply.value);
      else errorDialogStore.set(reply.ok ? t('slip.noMaxStake') : reply.reason);
    },
  });

  return (
    <fieldset className={styles.quickStakes} aria-label={t('slip.quickStakes')} disabled={!quote.figures}>
      {QUICK_MULTIPLES.map((multiple) => (
        <Button key={multiple} onClick={() => setStake(leastMinor * multiple)}>
          {writeTypedAmount(leastMinor * multiple, currency, language).replace(/[.,]0+$/, '')}
        </Button>
      ))}
      <Button disabled={max.isPending} onClick={() => max.mutate()}>
        {t('slip.maxBet')}
      </Button>
    </fieldset>
  );
}

/** Only the server knows what the player already has on these selections. */
async function findMaxStake(
  quote: QuotedSlip,
  fields: readonly StakeField[],
  leastMinor: bigint,
): Promise<Outcome<bigint, string>> {
  const { slip, context } = quote;
  const { currency, rules } = context;
  const [only] = fields.length === 1 ? fields : [];
  const size = only && slip.tab === 'system' ? Number(only.split(':')[1]) : undefined;

  // A stand-in stake brings the fields into the bet. A system's other sizes stay as typed.
  const standIns = Object.fromEntries(fields.map((field) => [field, writeTypedAmount(leastMinor, currency)]));
  const { bet } = draftBet({ ...slip, amounts: { ...(size && slip.amounts), ...standIns } }, context);
  const localMinor = only ? maxSlipStake(slip, only, context) : maxStake(bet, rules, context);
  const tooMany = checkBet(bet, rules).find(({ cause }) => cause === 'too-many-lines');
  if (tooMany) return fail(problemText(tooMany, quote));
  if (!currentUser()) return succeed(localMinor);

  const reply = await call('POST /api/betslip/getMaxBet', { ...betRequest(bet, slip), Size: size });
  if (!reply.ok) return fail(failureText(reply.reason, currency));

  const serverMinor = minorOf(reply.value.MaxStake, currency);
  return succeed(serverMinor < localMinor ? serverMinor : localMinor);
}
