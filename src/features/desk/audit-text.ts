// The audit log is written in English, before anybody's language is known.

import { showMoney } from '#client/format.ts';
import { localName } from '#client/glossary.ts';
import { isTranslated, t, translateOr } from '#client/i18n.ts';
import type { AuditDetails } from '#contract/desk.ts';
import { UserType } from '#contract/users.ts';
import type { Currency } from '#core/money.ts';
import names from '#public/locales/en-US/names.json';

const NUMBERED = /^.*(?= #\d+$)/;

/** The sources' words for markets and outcomes, each with the key of its text. */
const MARKET_WORDS = new Map([
  ...(['period', 'outcome', 'marketType'] as const).flatMap((group) =>
    Object.entries(names[group]).flatMap(([key, text]) =>
      typeof text === 'string' && /^[\w -]+$/.test(text)
        ? [[text.toLowerCase(), `${group}.${key}`] as const]
        : [],
    ),
  ),
  ['first half', 'period.first-half'],
  ['second half', 'period.second-half'],
]);
const LONGEST_FIRST = [...MARKET_WORDS.keys()].sort((one, other) => other.length - one.length);
const MARKET_WORD = new RegExp(`\\b(${LONGEST_FIRST.join('|')})\\b`, 'gi');

const FORMS: Readonly<Partial<Record<keyof AuditDetails, (value: string) => string>>> = {
  Match: (match) => match.replace(NUMBERED, localName),
  Market: (market) => market.replace(NUMBERED, marketWords),
  Results: (results) =>
    results.replace(
      /(.+?): ([A-Z]+)( \d+\/\d+)?(, |$)/g,
      (_, title: string, result: string, share: string | undefined, end: string) =>
        `${marketWords(title)}: ${translateOr(`result.${result}`, result)}${share ?? ''}${end}`,
    ),
  Amount: (sum) =>
    sum.replace(/^([\d.]+) (\w+)$/, (_, amount: string, currency: Currency) => showMoney(amount, currency)),
  Kind: (kind) => translateOr(`desk.code.kind.${kind}`, kind),
  Role: (role) =>
    role
      .replace(/staff$/, t('desk.player.staff'))
      .replace(/^[A-Z_]+/, (type) =>
        translateOr(`desk.player.type.${UserType[type as keyof typeof UserType]}`, type),
      ),
  // A refusal's name, or else the staff's own words.
  Reason: (reason) => translateOr(`refusal.${reason}`, reason),
};

export function auditText(name: string, value: string): string {
  return isTranslated ? (FORMS[name as keyof AuditDetails]?.(value) ?? value) : value;
}

function marketWords(text: string): string {
  // A question is translated whole, or not at all.
  if (localName(text) !== text || text.endsWith('?')) return localName(text);

  return text.replace(MARKET_WORD, (words) =>
    translateOr(MARKET_WORDS.get(words.toLowerCase()) ?? '', words),
  );
}
