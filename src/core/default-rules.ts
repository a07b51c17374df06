import type { HouseRules } from './house-rules.ts';

const DOLLAR_SIZED = { minStake: '0.10', maxStake: '10000', maxPayout: '250000' };

export const DEFAULT_HOUSE_RULES: HouseRules = {
  rounding: 'down',
  limits: {
    EUR: DOLLAR_SIZED,
    USD: DOLLAR_SIZED,
    USDTE: DOLLAR_SIZED,
    USDTT: DOLLAR_SIZED,
    BRL: { minStake: '0.50', maxStake: '50000', maxPayout: '1250000' },
    MXN: { minStake: '2', maxStake: '200000', maxPayout: '5000000' },
    ARS: { minStake: '100', maxStake: '10000000', maxPayout: '250000000' },
    INR: { minStake: '10', maxStake: '1000000', maxPayout: '25000000' },
    RUB: { minStake: '10', maxStake: '1000000', maxPayout: '25000000' },
    mBTC: { minStake: '0.001', maxStake: '100', maxPayout: '2500' },
    BTC: { minStake: '0.000001', maxStake: '0.1', maxPayout: '2.5' },
    ETH: { minStake: '0.00005', maxStake: '4', maxPayout: '100' },
    LTC: { minStake: '0.001', maxStake: '100', maxPayout: '2500' },
    BCH: { minStake: '0.0002', maxStake: '20', maxPayout: '500' },
    DOGE: { minStake: '0.50', maxStake: '50000', maxPayout: '1250000' },
    NEO: { minStake: '0.01', maxStake: '1000', maxPayout: '25000' },
  },
  accumulatorBonus: {
    minPrice: '1.20',
    percentByWins: {
      3: '5',
      4: '7.5',
      5: '10',
      6: '12.5',
      7: '15',
      8: '17.5',
      9: '20',
      10: '22.5',
      11: '25',
      12: '27.5',
      13: '30',
    },
  },
  insuranceMarginPercent: '5',
  cashoutMarginPercent: '5',
  teasers: [
    {
      points: { 'american-football': '6', basketball: '4' },
      prices: ['-110', '+180', '+300', '+450', '+700', '+900', '+1100'],
    },
    {
      points: { 'american-football': '6.5', basketball: '4.5' },
      prices: ['-120', '+160', '+250', '+400', '+600', '+800', '+1000'],
    },
    {
      points: { 'american-football': '7', basketball: '5' },
      prices: ['-130', '+150', '+200', '+350', '+500', '+700', '+900'],
    },
  ],
};
