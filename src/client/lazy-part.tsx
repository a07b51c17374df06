import { type ComponentType, type LazyExoticComponent, lazy } from 'react';
import { loadTexts, type TextArea } from './i18n.ts';

const sheets: { later?: Promise<unknown>; casino?: Promise<unknown> } = {};

/** A component whose code, texts and styles are fetched, side by side, when it is first shown. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  ...areas: TextArea[]
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => {
    const [Part, { HttpData }] = await Promise.all([
      load(),
      import('./http-data.tsx'),
      loadStyles('later'),
      areas.includes('casino') && loadStyles('casino'),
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

function loadStyles(sheet: keyof typeof sheets): Promise<unknown> {
  sheets[sheet] ??= linkStyles(sheet);

  return sheets[sheet];
}

function linkStyles(sheet: string): Promise<unknown> {
  const link = document.createElement('link');
  link.rel = 'stylesheet';
  link.href = document.querySelector<HTMLMetaElement>(`meta[name="${sheet}-styles"]`)?.content ?? '';
  document.head.append(link);

  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error('CSS_CHUNK_LOAD_FAILED'));
  });
}
