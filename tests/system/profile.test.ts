import { expect, test } from 'vitest';
import { MAX_DOCUMENT_BYTES } from '#contract/account-rules.ts';
import { VerificationStatus } from '#contract/users.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { DETAILS, PDF, upload } from '#tests/support/registration.ts';
import { onEachEngine } from './world.ts';

onEachEngine({ config: { accounts: { sandboxCheckMs: 0 } } }, (world) => {
  test('documents go through their states, and an accepted one fixes the identity', async () => {
    const { player } = world;
    const status = async () => (await player.call('GET /api/user/files')).VerificationStatus;
    await player.call('POST /api/user/details', DETAILS);
    expect(await status()).toBe(VerificationStatus.NONE);

    for (const [name, verdict] of [
      ['fail.pdf', 'FAILED'],
      ['decline.pdf', 'DECLINED'],
      ['passport.pdf', 'ACCEPTED'],
    ] as const) {
      expect((await player.call('POST /api/user/files/send', upload(name))).Status).toBe(
        VerificationStatus.PROCESSING,
      );
      await expect.poll(status).toBe(VerificationStatus[verdict]);
    }

    expect((await player.refusal('POST /api/user/details', { ...DETAILS, LastName: 'Other' })).Field).toBe(
      'LastName',
    );
    expect((await player.call('POST /api/user/details', { ...DETAILS, City: 'Cork' })).City).toBe('Cork');
  });

  test('a document is known by its content, comes back whole, and is bounded', async () => {
    const { player } = world;
    const sent = await player.call('POST /api/user/files/send', upload('C:\\scans\\여권.html'));
    expect(await player.call('GET /api/user/files/get', { Id: sent.Id })).toMatchObject({
      FileName: '여권.pdf',
      Content: PDF.toString('base64'),
    });

    const refused = (content: Buffer<ArrayBuffer>) =>
      player.refusal('POST /api/user/files/send', upload('id.png', content));
    expect(await refused(Buffer.from('<svg></svg>'))).toMatchObject({
      Name: 'InvalidInput',
      Field: 'Content',
    });
    expect((await refused(Buffer.concat([PDF], MAX_DOCUMENT_BYTES + 1))).Name).toBe('RequestTooLarge');
    await player.call(
      'POST /api/user/files/send',
      upload('large.pdf', Buffer.concat([PDF], MAX_DOCUMENT_BYTES)),
    );
  });

  test('messages are paged, counted, read and removed', async () => {
    const { server, player } = world;
    for (let number = 1; number <= 21; number++)
      await sendMessage(server.sql, player.id, { subject: `No. ${number}`, body: 'Text' }, new Date());

    const { UserMessages, TotalRecords } = await player.call('GET /api/messages/list', { Page: 2 });
    expect([TotalRecords, UserMessages]).toMatchObject([21, [{ Subject: 'No. 1', IsRead: false }]]);

    const Id = UserMessages[0]?.Id ?? 0;
    await player.call('POST /api/messages/read', { Id });
    await player.call('POST /api/messages/remove', { Id: Id + 1 });
    expect(await player.call('GET /api/messages/unread')).toEqual({
      HasUnreadMessages: true,
      UnreadMessagesCount: 19,
    });
  });

  test('favourites added at once are all kept, each once', async () => {
    const { player } = world;
    await Promise.all(
      [[1, 2], [2, 3], [4]].map((TournamentIds) =>
        player.call('POST /api/user/favorites/add', { TournamentIds }),
      ),
    );
    await player.call('POST /api/user/favorites/remove', { TournamentIds: [3] });

    expect(
      [...((await player.call('GET /api/user/current')).User?.favoriteTournamentIds ?? [])].sort(),
    ).toEqual([1, 2, 4]);
  });

  test("one player can neither read nor change another's data", async () => {
    const { server, player } = world;
    const other = await server.addPlayer();
    const file = await player.call('POST /api/user/files/send', upload('mine.pdf'));
    await expect.poll(async () => (await player.call('GET /api/messages/list')).TotalRecords).toBe(1);
    const inbox = await player.call('GET /api/messages/list');
    const message = { Id: inbox.UserMessages[0]?.Id };

    const refusals = await Promise.all([
      other.refusal('GET /api/user/files/get', { Id: file.Id }),
      other.refusal('POST /api/messages/read', message),
      other.refusal('POST /api/messages/remove', message),
    ]);
    await other.attempt('POST /api/user/details', { ...DETAILS, ID: player.id, id: player.id });

    expect(refusals.map(({ Name }) => Name)).toEqual(['NotFound', 'NotFound', 'NotFound']);
    expect((await other.call('GET /api/user/files')).Files).toEqual([]);
    expect((await other.call('GET /api/messages/list')).UserMessages).toEqual([]);
    expect((await other.call('GET /api/user/loginHistory')).TotalRecords).toBe(1);
    expect(await player.call('GET /api/messages/list')).toEqual(inbox);
    expect((await player.call('GET /api/user/details')).FirstName).toBe('');
  });
});
