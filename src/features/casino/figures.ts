import { language } from '#client/i18n.ts';

const countFormat = new Intl.NumberFormat(language);
const percentFormat = new Intl.NumberFormat(language, { style: 'percent', minimumFractionDigits: 2 });

export function showCount(count: number): string {
  return countFormat.format(count);
}

export function showPercent(percent: string | number): string {
  return percentFormat.format(Number(percent) / 100);
}
