import { sql as raw } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { VerificationStatus } from '#contract/users.ts';
import { countAttempt, networkOf } from '#server/auth/attempts.ts';
import { FOUNDATION } from '#server/database/migration-001-foundation.ts';
import { ACCOUNTS } from '#server/database/migration-002-accounts.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { DETAILS, newPassword, registration, upload } from '#tests/support/registration.ts';
import { startSmtpServer } from '#tests/support/smtp-server.ts';
import { onEachEngine } from './world.ts';

const smtp = await startSmtpServer();
afterAll(() => smtp.stop());

const config = {
  siteUrl: 'https://bet.example.com',
  smtp: {
    host: '127.0.0.1',
    port: smtp.port,
    security: 'none',
    from: 'Pitchside <no-reply@example.com>',
  } as const,
  trustedProxies: ['127.0.0.1'],
  accounts: { sandboxCheckMs: 0, countryHeader: 'X-Country' },
};

onEachEngine({ config }, (world) => {
  const visitor = (headers = {}) => Object.assign(new ApiClient(world.server.url), { headers });
  const isSignedIn = async (client: ApiClient) => (await client.call('GET /api/user/current')).User !== null;

  async function mailedToken(Email: string, client = visitor()): Promise<string> {
    smtp.mails.length = 0;
    await client.call('POST /api/auth/lostPassword', { Email });
    await expect.poll(() => smtp.mails.length).toBe(1);

    return (
      /^https:\/\/bet\.example\.com\/en\/set-password\?token=(\S+)$/m.exec(smtp.mails[0]?.text ?? '')?.[1] ??
      ''
    );
  }

  async function everythingStored(): Promise<string> {
    const tables = ['users', 'sessions', 'attempts', 'password_resets', 'logins', 'messages', 'requests'];
    const dumps = tables.map((name) => raw`select * from ${raw.table(name)}`.execute(world.server.sql));

    return JSON.stringify(await Promise.all(dumps.map(async (dump) => (await dump).rows)));
  }

  test('a registration is stored tidily, signs in by name or email, and leaves no password behind', async () => {
    const client = visitor();
    const form = registration({
      Email: " Zoe.O'Neill@Example.COM ",
      UserName: 'Zoe\u0308',
      FirstName: ' 서연  ',
      Country: 'kr',
      btag: 'a_12',
    });
    expect(await client.call('POST /api/auth/register', form)).toMatchObject({
      ...{ UserName: 'Zoë', Balance: '0.00', btag: 'a_12' },
      Country: { Code: 'KR', Name: 'South Korea' },
    });
    expect(await client.call('GET /api/user/details')).toMatchObject({
      ...DETAILS,
      FirstName: '서연',
      Email: "zoe.o'neill@example.com",
    });

    for (const UserName of ['ZOË', "ZOE.O'NEILL@example.com"])
      await visitor().call('POST /api/auth/login', { UserName, Password: form.Password });
    expect(await everythingStored()).not.toContain(form.Password);
  });

  test.each([
    ['Email', { Email: 'zoe' }],
    ['UserName', { UserName: 'other@example.com' }],
    ['Password', newPassword('short')],
    ['PasswordConfirmation', { PasswordConfirmation: 'something else' }],
    ['City', { City: '<script>' }],
    ['BirthDay', { BirthDay: 31, BirthMonth: 4 }],
    ['BirthYear', { BirthYear: new Date().getUTCFullYear() - 17 }],
    ['BirthYear', { BirthYear: 1898 }],
    ['Country', { Country: 'ZZ' }],
    ['Currency', { Currency: 'INR' }],
    ['Currency', { Country: 'CN', Currency: 'BTC' }],
    ['AgreeWithTerms', { AgreeWithTerms: false }],
    ['AllowEmailNotification', { AllowEmailNotification: undefined }],
  ])('a registration is refused at %s for %j', async (Field, changes) => {
    expect(
      await visitor().refusal('POST /api/auth/register', { ...registration(), ...changes }),
    ).toMatchObject({ Field });
  });

  test('of two registrations with one name only one succeeds, and a taken email is refused in the same words', async () => {
    const forms = [
      { UserName: 'Twin' },
      { UserName: 'twin' },
      { Email: world.player.userName.toUpperCase() },
    ];
    const answers = await Promise.all(
      forms.map((form) => visitor().attempt('POST /api/auth/register', registration(form))),
    );
    const [first, second] = answers.filter(({ ok }) => !ok);

    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
    expect(first).toMatchObject({ reason: { Name: 'RegistrationRefused' } });
    expect(second).toEqual(first);
  });

  test("a visitor's country comes from the proxy's header, or else the browser's language", async () => {
    const info = (headers: object) => visitor(headers).call('GET /api/user/visitorInfo');

    expect(await info({ 'x-country': 'in', 'accept-language': 'pt-BR' })).toEqual({
      CountryCode: 'IN',
      Currency: 'INR',
    });
    expect(await info({ 'x-country': 'XX', 'accept-language': 'zh-Hant-TW,en' })).toEqual({
      CountryCode: 'TW',
      Currency: 'EUR',
    });
    expect(await info({ 'accept-language': 'es-419' })).toEqual({ CountryCode: null, Currency: 'EUR' });
  });

  test('a mailed link leads to the configured site, works once, and ends every session and other link', async () => {
    const { player } = world;
    const older = await mailedToken(player.userName);
    const Token = await mailedToken(
      player.userName.toUpperCase(),
      visitor({ 'x-forwarded-host': 'other.example' }),
    );
    expect(smtp.mails).toMatchObject([
      { recipients: [player.userName], head: expect.stringContaining('text/plain') },
    ]);
    expect(await everythingStored()).not.toContain(Token);

    const rivals = [visitor(), visitor()];
    const answers = await Promise.all(
      rivals.map((rival, index) =>
        rival.attempt('POST /api/auth/setPassword', { Token, ...newPassword(`new phrase ${index}`) }),
      ),
    );
    expect(answers.map((answer) => (answer.ok ? 'set' : answer.reason.Name)).sort()).toEqual([
      'ResetLinkInvalid',
      'set',
    ]);
    expect(await Promise.all([player, ...rivals].map(isSignedIn))).toEqual([
      false,
      ...answers.map(({ ok }) => ok),
    ]);
    expect((await visitor().refusal('POST /api/auth/checkResetLink', { Token: older })).Name).toBe(
      'ResetLinkInvalid',
    );

    const Password = `new phrase ${answers.findIndex(({ ok }) => ok)}`;
    await visitor().call('POST /api/auth/login', { UserName: player.userName, Password });
  });

  test('a link expires', async () => {
    const Token = await mailedToken(world.player.userName);
    await visitor().call('POST /api/auth/checkResetLink', { Token });
    await world.server.sql
      .updateTable('password_resets')
      .set({ expires_at: raw`expires_at - interval '1 hour'` })
      .execute();

    expect(
      (await visitor().refusal('POST /api/auth/setPassword', { Token, ...newPassword('too late now') })).Name,
    ).toBe('ResetLinkInvalid');
  });

  test('asking for a link answers alike for a player, a stranger and a dead mailbox, up to the same limit', async () => {
    const { server, player } = world;
    const bouncing = await server.addPlayer();
    await server.sql
      .updateTable('users')
      .set({ email: 'bounce@example.com' })
      .where('id', '=', bouncing.id)
      .execute();
    smtp.mails.length = 0;

    for (const Email of [player.userName, 'nobody@example.com', 'bounce@example.com']) {
      const answers = [];
      for (let count = 0; count < 4; count++)
        answers.push(await visitor().attempt('POST /api/auth/lostPassword', { Email }));
      expect(answers.map((answer) => (answer.ok ? answer.value : answer.reason.Name))).toEqual([
        {},
        {},
        {},
        'TooManyAttempts',
      ]);
    }

    await expect.poll(() => [smtp.mails.length, server.errors.length]).toEqual([3, 3]);
    expect((server.errors as string[]).splice(0).join()).not.toContain('token=');
  });

  test('parallel guesses stop at the limit, which spares the owner elsewhere and is the same for an unknown name', async () => {
    const { server, player } = world;
    const guesser = visitor({ 'x-forwarded-for': '192.0.2.7', 'user-agent': 'guesser' });
    const signIn = (UserName: string, Password: string) =>
      guesser.refusal('POST /api/auth/login', { UserName, Password });

    const guesses = await Promise.all(
      Array.from({ length: 14 }, (_, index) => signIn(player.userName, `guess ${index}`)),
    );
    expect(guesses.filter(({ Name }) => Name === 'InvalidCredentials')).toHaveLength(10);
    const barred = await signIn(player.userName, player.password);
    expect(barred).toMatchObject({ Name: 'TooManyAttempts', Limit: '15' });

    // An unknown name costs a whole hash each time, so nine of its attempts are only counted.
    for (let count = 0; count < 9; count++)
      await countAttempt(server.sql, new Date(), [
        ['sign-in of a name from an address', 'nobody', '192.0.2.7'],
      ]);
    expect([(await signIn('Nobody', 'x')).Name, await signIn('nobody', 'x')]).toEqual([
      'InvalidCredentials',
      barred,
    ]);

    await visitor().call('POST /api/auth/login', { UserName: player.userName, Password: player.password });
    const history = await player.call('GET /api/user/loginHistory', { PageSize: 2 });
    expect(history).toMatchObject({
      TotalRecords: 12,
      Items: [
        { IsSuccess: true, Address: '127.0.0.1' },
        { IsSuccess: false, Address: '192.0.2.7', UserAgent: 'guesser' },
      ],
    });

    await server.sql.updateTable('attempts').set({ ends_at: new Date() }).execute();
    await guesser.call('POST /api/auth/login', { UserName: player.userName, Password: player.password });
  });

  test('registrations are limited by network, of which an IPv6 subscriber has one', async () => {
    const network = networkOf({ address: '2001:db8::1' });
    for (let count = 0; count < 30; count++)
      await countAttempt(world.server.sql, new Date(), [['registration from an address', network]]);

    const neighbour = visitor({ 'x-forwarded-for': '2001:db8:0:0:5:6:7:8' });
    expect((await neighbour.refusal('POST /api/auth/register', registration())).Name).toBe('TooManyAttempts');
    expect(networkOf({ address: '2001:db8:0:1::1' })).not.toBe(network);
    expect(networkOf({ address: '[2001:db8::1]:50123' })).toBe(network);
    expect(networkOf({ address: '192.0.2.7:50123' })).toBe('192.0.2.7');
  });

  test('changing the password needs the present one, and signs out the other devices only', async () => {
    const { player } = world;
    const laptop = visitor();
    await laptop.call('POST /api/auth/login', { UserName: player.userName, Password: player.password });
    const change = (CurrentPassword: string) => ({ CurrentPassword, ...newPassword('a newer phrase') });

    expect(await player.refusal('POST /api/auth/changePassword', change('wrong'))).toMatchObject({
      Name: 'WrongPassword',
      Field: 'CurrentPassword',
    });
    await player.call('POST /api/auth/changePassword', change(player.password));
    expect([await isSignedIn(player), await isSignedIn(laptop)]).toEqual([true, false]);
  });

  test('accounts from before registration keep everything, and gain an email', async () => {
    const { before, after } = await world.server.sql.transaction().execute(async (transaction) => {
      const run = async (statement: string) =>
        (await raw.raw(statement).execute(transaction)).rows as object[];
      for (const statement of ['create schema earlier', 'set local search_path = earlier', ...FOUNDATION])
        await run(statement);
      await run(`insert into users (user_name, password_hash, user_type, is_staff, is_demo, currency)
        values ('old@example.com', 'hash', 0, false, false, 'BTC'), ('demo', 'hash', 1, true, true, 'EUR')`);

      const before = await run('select * from users order by id');
      for (const statement of ACCOUNTS) await run(statement);
      const after = await run('select * from users order by id');
      await run('drop schema earlier cascade');
      return { before, after };
    });

    expect(after).toMatchObject([
      { ...before[0], email: 'old@example.com', country: null, gambling_limits: [] },
      { ...before[1], email: null, country: 'IE' },
    ]);
  });

  test("the outbox is the demo's, on its own machine alone, and a restart loses no document check", async () => {
    const { server, player } = world;
    expect((await visitor().refusal('GET /api/demo/outbox')).Name).toBe('NotFound');

    await server.restart({ config: { demo: false } });
    expect((await visitor().refusal('POST /api/auth/lostPassword', { Email: player.userName })).Name).toBe(
      'MailUnavailable',
    );
    const sent = await player.call('POST /api/user/files/send', upload('passport.pdf'));
    expect(await player.call('POST /api/user/files/send', upload('passport.pdf'))).toEqual(sent);

    await server.restart({ config: { accounts: { sandboxCheckMs: 0 } } });
    await expect
      .poll(async () => (await player.call('GET /api/user/files')).VerificationStatus)
      .toBe(VerificationStatus.ACCEPTED);
    await visitor().call('POST /api/auth/lostPassword', { Email: player.userName });
    await expect
      .poll(async () => (await visitor().call('GET /api/demo/outbox')).Mails[0]?.Text)
      .toContain(`${server.url}/en/set-password?token=`);
    expect((await visitor({ 'x-forwarded-for': '127.0.0.1' }).refusal('GET /api/demo/outbox')).Name).toBe(
      'NotFound',
    );
    await server.restart();
  });
});
