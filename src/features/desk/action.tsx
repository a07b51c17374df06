import { type ComponentProps, type ReactElement, useState } from 'react';
import { showError } from '#client/dialogs.ts';
import type { Reply } from '#client/http.ts';
import { Button } from '#ui/button.tsx';

interface ActionProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'disabled' | 'children'> {
  /** Gives nothing if it was called off. */
  readonly run: () => Promise<Reply<unknown> | undefined>;
}

/** A button that sends a command, and shows a refusal. */
export function Action({ run, disabled, ...rest }: ActionProps): ReactElement {
  const [isBusy, setBusy] = useState(false);

  async function act(): Promise<void> {
    setBusy(true);
    const reply = await run();
    setBusy(false);
    if (reply?.ok === false) showError(reply.reason);
  }

  return <Button {...rest} disabled={disabled || isBusy} onClick={act} />;
}
