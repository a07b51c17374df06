import { useQuery } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { encode } from 'uqr';
import { failureText } from '#client/failure-text.ts';
import { showMoney } from '#client/format.ts';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import type { Coin } from '#contract/payments.ts';
import type { CryptoWallet } from '#contract/routes/cashier.ts';
import { succeed } from '#core/outcome.ts';
import { Button } from '#ui/button.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Message } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { ProviderLink, showCoins } from '#widgets/payment-card.tsx';
import styles from './cashier.module.scss';

const QR_BORDER = 4;

async function openWallets(coin: Coin | null): Promise<Reply<readonly CryptoWallet[]>> {
  if (coin) {
    const one = await call('POST /api/blockchain/registerAddress', { CryptoCurrency: coin });
    return one.ok ? succeed([one.value]) : one;
  }

  const all = await call('POST /api/blockchain/allInOneSubaddresses', {});
  return all.ok ? succeed(all.value.BlockchainInfos) : all;
}

/** The address of one coin, or with null of every coin. */
export function CoinDeposit({
  coin,
  isSandbox,
}: {
  readonly coin: Coin | null;
  readonly isSandbox: boolean;
}): ReactElement {
  const currency = useUser()?.Currency;
  const query = useQuery({
    // A limit or a break takes the addresses away.
    queryKey: [ACCOUNT, 'safer-gambling', 'addresses', coin],
    queryFn: () => openWallets(coin),
    staleTime: 0,
  });

  return (
    <Loaded query={query}>
      {(wallets) =>
        wallets.ok ? (
          <>
            {isSandbox && <Message tone="warning">{t('cashier.coin.warning')}</Message>}
            {wallets.value.map((wallet) =>
              coin ? (
                <Address key={coin} wallet={wallet} isSandbox={isSandbox} />
              ) : (
                <Disclosure
                  key={wallet.CryptoCurrency}
                  label={`${wallet.CryptoCurrency} · ${wallet.Blockchain}`}
                >
                  <Address wallet={wallet} isSandbox={isSandbox} />
                </Disclosure>
              ),
            )}
          </>
        ) : (
          <Message tone="bad">
            {wallets.reason.Name === 'NoAnswer'
              ? t('cashier.coin.failed')
              : failureText(wallets.reason, currency)}
          </Message>
        )
      }
    </Loaded>
  );
}

function Address({
  wallet,
  isSandbox,
}: {
  readonly wallet: CryptoWallet;
  readonly isSandbox: boolean;
}): ReactElement {
  const {
    CryptoCurrency: coin,
    Blockchain: blockchain,
    BlockchainAddress,
    BlockchainTag,
    FaucetUrl,
  } = wallet;
  const shown = useRef<HTMLElement>(null);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(BlockchainAddress);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard, so the player copies the selection.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
    }
  }

  return (
    <div className={styles.wallet}>
      <QrCode text={BlockchainAddress} />
      <div>
        <span className={styles.note}>
          {isSandbox
            ? t('cashier.coin.testAddress', { coin })
            : t('cashier.coin.address', { coin, blockchain })}
        </span>
        <code ref={shown}>{BlockchainAddress}</code>
        <Figures>
          {BlockchainTag && <Figure label={t('cashier.coin.tag')}>{BlockchainTag}</Figure>}
          {coin !== wallet.Currency && (
            <Figure label={t('cashier.coin.rate')}>
              {wallet.RateFrom} {coin} = {showMoney(wallet.RateTo, wallet.Currency)}
            </Figure>
          )}
          <Figure label={t('cashier.coin.minimum')}>{showCoins(wallet.MinAmount, coin)}</Figure>
        </Figures>
        <p className={styles.note}>{t('cashier.coin.minimumNote')}</p>
        <Button onClick={copy}>
          {isCopied ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />}
          {t(isCopied ? 'cashier.coin.copied' : 'cashier.coin.copy')}
        </Button>
        {FaucetUrl && (
          <ProviderLink address={FaucetUrl} variant="primary">
            {t('cashier.coin.faucet')}
          </ProviderLink>
        )}
      </div>
    </div>
  );
}

function QrCode({ text }: { readonly text: string }): ReactElement {
  const { data, size } = encode(text, { ecc: 'M', border: QR_BORDER });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));

  return (
    <svg
      role="img"
      aria-label={t('cashier.coin.qr')}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <path d={squares.join('')} />
    </svg>
  );
}
