export interface Country {
  readonly ID: number;
  /** In English. */
  readonly Name: string;
  /** ISO 3166-1 alpha-2. */
  readonly Code: string;
}

const names = new Intl.DisplayNames('en', { type: 'region' });

/** The id is the code read as a number in base 36, so it needs no table and never changes. */
export function describeCountry(code: string): Country {
  return { ID: Number.parseInt(code, 36), Name: names.of(code) ?? code, Code: code };
}
