import { Crown } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { openAccount } from '#client/account-modal.ts';
import { closeBonusDialogs } from '#client/bonus-dialogs.ts';
import { randomUuid } from '#client/commands.ts';
import { failureText } from '#client/failure-text.ts';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { openOverlay } from '#client/overlays.ts';
import { refresh } from '#client/query-client.ts';
import { leavesUnanswered } from '#contract/refusals.ts';
import type { Wheel, WheelSpin } from '#contract/routes/loyalty.ts';
import { Button } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import { bonusTitle } from '#widgets/bonus-terms.tsx';
import styles from './wheel.module.scss';
import { WheelFace } from './wheel-face.tsx';

const TURNS = 5;
const SPIN_MS = 4000;

/** Brings the segment to rest under the pointer, from wherever the last spin left the wheel. */
async function turnTo(face: HTMLElement, segment: number, count: number): Promise<void> {
  const from = face.style.rotate || '0deg';
  const restDegrees = 360 - (segment * 360) / count;
  const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SPIN_MS;

  face.style.rotate = `${restDegrees}deg`;
  const turning = face.animate(
    { rotate: [from, `${restDegrees + TURNS * 360}deg`] },
    { duration, easing: 'cubic-bezier(0.15, 0.6, 0.15, 1)' },
  );
  await Promise.allSettled([turning.finished]);
}

/** `spins` is null for a visitor. */
export function WheelGame({
  wheel,
  spins,
}: {
  readonly wheel: Wheel;
  readonly spins: number | null;
}): ReactElement {
  const face = useRef<HTMLDivElement>(null);
  // Kept until it has an answer, so that trying again repeats the same spin.
  const [unanswered, setUnanswered] = useState<string | null>(null);
  const [isSpinning, setSpinning] = useState(false);
  const [reply, setReply] = useState<Reply<WheelSpin> | null>(null);

  async function spin(): Promise<void> {
    const RequestId = unanswered ?? randomUuid();
    setSpinning(true);
    setReply(null);

    const answer = await call('POST /api/loyalty/spin', { RequestId });
    if (answer.ok && face.current) await turnTo(face.current, answer.value.Segment, wheel.Prizes.length);

    setUnanswered(!answer.ok && leavesUnanswered(answer.reason.Name, unanswered !== null) ? RequestId : null);
    setReply(answer);
    setSpinning(false);
    refresh();
  }

  function signIn(): void {
    closeBonusDialogs();
    openOverlay('sign-in');
  }

  const count = Math.max(spins ?? 0, unanswered ? 1 : 0);
  return (
    <section className={styles.game} aria-label={t('loyalty.wheel.title')}>
      <div className={styles.wheel}>
        <div ref={face} data-wheel>
          <WheelFace prizes={wheel.Prizes} />
        </div>
        <span>
          <Crown aria-hidden />
        </span>
      </div>
      {spins === null ? (
        <Button variant="primary" onClick={signIn}>
          {t('loyalty.wheel.signIn')}
        </Button>
      ) : (
        <Button variant="primary" isBusy={isSpinning} disabled={count === 0} onClick={spin}>
          {count === 0 ? t('loyalty.wheel.none') : t('loyalty.wheel.spin', { count })}
        </Button>
      )}
      {reply && <SpinResult reply={reply} />}
      <p>{t('loyalty.wheel.rule', { count: wheel.PointsPerSpin })}</p>
    </section>
  );
}

function SpinResult({ reply }: { readonly reply: Reply<WheelSpin> }): ReactElement {
  if (!reply.ok) {
    const { reason } = reply;
    return (
      <Message tone="bad">
        {reason.Name === 'NoAnswer' ? t('loyalty.wheel.lost') : failureText(reason)}
      </Message>
    );
  }

  function showPrize(): void {
    closeBonusDialogs();
    openAccount('bonuses');
  }

  return (
    <>
      <Message tone="good">
        <strong>{t('loyalty.wheel.won', { prize: bonusTitle(reply.value.Prize) })}</strong>
      </Message>
      <Button onClick={showPrize}>{t('loyalty.wheel.seePrize')}</Button>
    </>
  );
}
