import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { type LineResult, type LineResultName, lineResultName } from '#core/leg.ts';
import { Badge, type Tone } from '#ui/states.tsx';

const TONES: Partial<Record<LineResultName, Tone>> = {
  WIN: 'good',
  HALFWIN: 'good',
  LOST: 'bad',
  HALFLOSE: 'bad',
};

export function ResultBadge({ result }: { readonly result: LineResult }): ReactElement {
  const name = lineResultName(result);

  return <Badge tone={TONES[name] ?? 'neutral'}>{t(`result.${name}`)}</Badge>;
}
