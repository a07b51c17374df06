import type { Features } from './features.ts';

/** The `<meta>` tag of `index.html` that holds the settings, as JSON. Being in the page, they cost no request. */
export const OPERATOR_META = 'operator';

/** What the page must know of the operator before it paints. */
export interface OperatorSettings {
  readonly logoUrl: string;
  /** False for a logo that spells the name itself. */
  readonly showsName: boolean;
  /** Codes, the default first. */
  readonly languages: readonly string[];
  readonly features: Features;
  readonly minimumAge: number;
  /** By language code. */
  readonly licenseText: Readonly<Partial<Record<string, string>>>;
  readonly chatUrl: string | null;
}

/** On the page's own origin. Its field `data` holds the hash of what is deployed. */
export const VERSION_PATH = '/version.json';
