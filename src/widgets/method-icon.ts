import { Bitcoin, Coins, CreditCard, Landmark, type LucideIcon, TicketPercent, Wallet } from 'lucide-react';
import type { PaymentMethod } from '#contract/routes/cashier.ts';

const ICONS: Record<PaymentMethod['Kind'], LucideIcon> = {
  card: CreditCard,
  wallet: Wallet,
  voucher: TicketPercent,
  bank: Landmark,
  coin: Coins,
  'all-coins': Coins,
};

export function methodIcon({ Kind, CryptoCurrency }: PaymentMethod): LucideIcon {
  return CryptoCurrency === 'BTC' ? Bitcoin : ICONS[Kind];
}
