import { expect, test } from 'vitest';
import { COINS } from '#contract/payments.ts';
import { networkOf, testAddress } from './addresses.ts';

// Well-known addresses, and the examples of BIP 173, BIP 350, EIP 55 and the CashAddr standard.
test.each([
  ['Bitcoin', '1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa', 'main'],
  ['Bitcoin', '3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy', 'main'],
  ['Bitcoin', 'BC1QW508D6QEJXTDG4Y5R3ZARVARY0C5XW7KV8F3T4', 'main'],
  ['Bitcoin', 'bc1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7vqzk5jj0', 'main'],
  ['Bitcoin', 'tb1qw508d6qejxtdg4y5r3zarvary0c5xw7kxpjzsx', 'test'],
  ['Bitcoin Cash', 'bitcoincash:qpm2qsznhks23z7629mms6s4cwef74vcwvy22gdx6a', 'main'],
  ['Bitcoin Cash', 'qpm2qsznhks23z7629mms6s4cwef74vcwvy22gdx6a', 'main'],
  ['Ethereum', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'main'],
  ['Tron', 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t', 'main'],
  ['Dogecoin', 'DH5yaieqoZN36fDVciNyRueRGvGLR3mr7L', 'main'],
] as const)('%s %s is on the %s network, and not with a typo', (blockchain, address, network) => {
  expect(networkOf(blockchain, address)).toBe(network);
  expect(networkOf(blockchain, `${address.slice(0, -2)}9${address.slice(-1)}`)).toBeNull();
  expect(networkOf('Litecoin', address)).toBe(address.startsWith('3') ? 'main' : null);
});

test('no deposit address is valid on any real network', () => {
  const chains = [...new Set(Object.values(COINS).map(({ blockchain }) => blockchain))];

  for (const chain of chains) {
    const address = testAddress(chain, new Uint8Array(20).fill(7));
    expect(networkOf(chain, address)).toBe('test');
    expect(chains.map((other) => networkOf(other, address))).not.toContain('main');
  }
});
