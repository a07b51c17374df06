export const ODDS_FORMATS = ['decimal', 'american', 'fractional', 'hongkong', 'indonesian', 'malay'] as const;

export type OddsFormat = (typeof ODDS_FORMATS)[number];
