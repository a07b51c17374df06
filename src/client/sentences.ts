const PLACEHOLDER = /\{\{(\w+)\}\}/g;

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
    const pattern = template.replace(/[.*+?^$()[\]|\\]/g, '\\$&').replace(PLACEHOLDER, '(?<$1>.*?)');
    const match = new RegExp(`^${pattern}$`, 's').exec(text);
    if (match) return { key, values: { ...match.groups } };
  }

  return undefined;
}
