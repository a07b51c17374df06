import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { SlipProblem } from '#core/slip-quote.ts';
import { selectionName } from '#widgets/names.ts';
import type { QuotedSlip } from './use-slip-quote.ts';

export function problemText(problem: SlipProblem, { slip, context: { currency } }: QuotedSlip): string {
  const nameOf = (oddId: number): string => {
    const selection = slip.selections.find((each) => each.oddId === oddId);
    return selection ? selectionName(selection.label.terms) : '';
  };

  switch (problem.cause) {
    case 'clash': {
      const [first = 0, second = 0] = problem.pairs[0] ?? [];
      return t('problem.clash', { first: nameOf(first), second: nameOf(second) });
    }
    case 'not-teasable':
      return t(`problem.not-teasable.${problem.obstacle}`);
    case 'unreadable-amount':
      return t(`problem.amount.${problem.problem}`, { currency });
    case 'too-many-lines':
      return t('problem.too-many-lines', { count: problem.lineCount, limit: problem.limit });
    case 'too-few-legs':
    case 'too-many-legs':
    case 'too-few-non-bankers':
      return t(`problem.${problem.cause}`, { count: problem.limit });
    case 'stake-too-low':
    case 'stake-too-high':
    case 'cover':
      return t(`problem.${problem.cause}`, { limit: showMoney(problem.limitMinor, currency) });
    case 'balance':
      return t('problem.balance', { amount: showMoney(problem.shortMinor, currency) });
    case 'unavailable':
    case 'odds-changed':
      return problem.oddIds.length === 1
        ? t(`problem.named.${problem.cause}`, { name: nameOf(problem.oddIds[0] ?? 0) })
        : t(`problem.${problem.cause}`, { count: problem.oddIds.length });
    default:
      return t(`refusal.${problem.name}`);
  }
}
