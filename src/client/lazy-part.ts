import { type ComponentType, type LazyExoticComponent, lazy } from 'react';
import { loadTexts, type TextArea } from './i18n.ts';

/** A component whose code and texts are fetched, side by side, when it is first shown. */
export function lazyPart<Props>(
  load: () => Promise<ComponentType<Props>>,
  ...areas: TextArea[]
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => {
    const [component] = await Promise.all([load(), ...areas.map(loadTexts)]);

    return { default: component };
  });
}
