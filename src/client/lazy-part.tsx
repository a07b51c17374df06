import { type ComponentType, type LazyExoticComponent, lazy } from 'react';
import { loadTexts, type TextArea } from './i18n.ts';

let laterStyles: Promise<unknown> | undefined;

/** A component whose code, texts and styles are fetched, side by side, when it is first shown. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  ...areas: TextArea[]
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => {
    laterStyles ??= loadLaterStyles();
    const [Part, { HttpData }] = await Promise.all([
      load(),
      import('./http-data.tsx'),
      laterStyles,
      ...areas.map(loadTexts),
    ]);

    return {
      default: (props: Props) => (
        <HttpData>
          <Part {...props} />
        </HttpData>
      ),
    };
  });
}

function loadLaterStyles(): Promise<unknown> {
  const link = document.createElement('link');
  link.rel = 'stylesheet';
  link.href = document.querySelector<HTMLMetaElement>('meta[name="later-styles"]')?.content ?? '';
  document.head.append(link);

  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error('CSS_CHUNK_LOAD_FAILED'));
  });
}
