import { languageTag } from '#client/i18n.ts';

const countFormat = new Intl.NumberFormat(languageTag);
const percentFormat = new Intl.NumberFormat(languageTag, { style: 'percent', minimumFractionDigits: 2 });

export function showCount(count: number): string {
  return countFormat.format(count);
}

export function showPercent(percent: string | number): string {
  return percentFormat.format(Number(percent) / 100);
}
