import { type ComponentType, type FunctionComponent, lazy } from 'react';
import { loadStylesheet } from './chunks.ts';
import { loadTexts, type TextArea } from './i18n.ts';

/** `lazy` keeps a failure for good, so a part that failed needs a new one. */
const renewals: (() => void)[] = [];

/** For when a boundary has shown the failure. Any sooner, React would load the part again and again. */
export function forgetFailedParts(): void {
  for (const renew of renewals.splice(0)) renew();
}

/** A component whose code, texts and styles are fetched, side by side, when it is first shown. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  ...areas: TextArea[]
): FunctionComponent<Props> {
  let Lazy = lazy(loadAll);

  async function loadAll(): Promise<{ default: ComponentType<Props> }> {
    const [Part, { HttpData }] = await Promise.all([
      load(),
      import('./http-data.tsx'),
      loadStyles('later'),
      areas.includes('casino') && loadStyles('casino'),
      ...areas.map(loadTexts),
    ]).catch((error: unknown) => {
      renewals.push(() => {
        Lazy = lazy(loadAll);
      });
      throw error;
    });

    return {
      default: (props: Props) => (
        <HttpData>
          <Part {...props} />
        </HttpData>
      ),
    };
  }

  return (props) => <Lazy {...props} />;
}

function loadStyles(sheet: 'later' | 'casino'): Promise<unknown> {
  return loadStylesheet(document.querySelector(`meta[name="${sheet}-styles"]`) as HTMLMetaElement);
}
