import { type ReactElement, useState } from 'react';
import { CLIENT_SEED } from '#contract/studio-launch.ts';
import { TextField } from '#ui/field.tsx';
import { useSession } from './session.ts';
import { t } from './texts.ts';

export function FairnessPanel(): ReactElement {
  const { session, seat, clientSeed } = useSession();
  const [typed, setTyped] = useState<string | null>(null);

  function type(text: string): void {
    setTyped(text);
    if (CLIENT_SEED.test(text)) session.update({ clientSeed: text });
  }

  const seedField = (
    <TextField
      label={t('fairness.nextSeed')}
      hint={t('fairness.seedHint')}
      error={typed === null || CLIENT_SEED.test(typed) ? undefined : t('fairness.badSeed')}
      value={typed ?? clientSeed}
      spellCheck={false}
      autoComplete="off"
      onChange={(event) => type(event.target.value)}
    />
  );
  if (session.game.Fairness) return <session.game.Fairness seedField={seedField} />;

  return (
    <>
      <p>{t('fairness.how')}</p>
      <dl>
        <dt>{t('fairness.nextHash')}</dt>
        <dd>
          <code>{seat.NextSeedHash}</code>
        </dd>
      </dl>
      {seedField}
      <p>{t('fairness.method')}</p>
    </>
  );
}
