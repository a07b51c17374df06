import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { t } from '#client/i18n.ts';
import type { Break } from '#contract/safer-gambling.ts';
import { Message } from '#ui/states.tsx';

export function BreakNotice({ pause: { Kind, Until } }: { readonly pause: Break }): ReactElement {
  const showDate = useShowDate();

  return (
    <Message tone="warning">
      {t(`breaks.${Kind}.notice`, { date: Until ? showDate(Until, 'moment') : '' })}
    </Message>
  );
}
