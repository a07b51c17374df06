import { expect, test } from 'vitest';
import { findSentence } from '#contract/sentences.ts';
import { server as templates } from '#public/locales/en-US/server.json';
import { withdrawalBody } from '#tests/support/cashier.ts';
import { setUpWorld } from './world.ts';

const world = setUpWorld();

test('the page knows the sentences of the server’s messages and refusals, and so can translate them', async () => {
  const { player, server } = world;
  const staff = await server.addPlayer({ isStaff: true });
  const withdraw = (fields: object) =>
    player.refusal('POST /api/withdraw/create', withdrawalBody(player, fields));
  const claim = (BonusCode: string) => player.refusal('POST /api/bonus/claim', { BonusCode });

  const refusals = [
    await withdraw({ IBAN: 'DE00' }),
    await withdraw({ BankCode: '1' }),
    await withdraw({ Amount: '1' }),
    await claim('NOPE'),
    await claim('WELCOME'),
  ];
  const { Id } = await player.call('POST /api/withdraw/create', withdrawalBody(player));
  await staff.call('POST /api/desk/withdrawals/hold', { Id, Reason: 'Send a bill (any).' });
  await staff.call('POST /api/desk/withdrawals/reject', { Id, Reason: 'No bill came.' });
  await player.call('POST /api/saferGambling/timeOut', { Days: 1 });
  const { UserMessages } = await player.call('GET /api/messages/list', {});

  const said = [
    ...refusals.map(({ Message }) => Message),
    ...UserMessages.flatMap(({ Subject, Body }) => [Subject, ...Body.split('\n\n')]),
  ];
  expect(said.filter((text) => !findSentence(templates, text))).toEqual(['No bill came.']);
  expect(findSentence(templates, said.at(-1) ?? '')).toEqual({
    key: 'reviewText',
    values: { id: String(Id), money: '100.00 EUR', note: 'Send a bill (any).' },
  });
});
