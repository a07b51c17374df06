const PLACEHOLDER = /\{\{(\w+)\}\}/g;

const patterns = new Map<string, RegExp>();

export interface Sentence {
  readonly key: string;
  readonly values: Record<string, string>;
}

/** The first of the `templates` that reads as `text` once its placeholders are filled. */
export function findSentence(
  templates: Readonly<Record<string, string>>,
  text: string,
): Sentence | undefined {
  for (const [key, template] of Object.entries(templates)) {
    const match = patternOf(template).exec(text);
    if (match) return { key, values: { ...match.groups } };
  }

  return undefined;
}

function patternOf(template: string): RegExp {
  const pattern =
    patterns.get(template) ??
    new RegExp(`^${template.replace(/[.*+?^$()[\]|\\]/g, '\\$&').replace(PLACEHOLDER, '(?<$1>.*?)')}$`, 's');
  patterns.set(template, pattern);

  return pattern;
}
