import { z } from 'zod';

const TIME_OUT_MS = 15_000;

export const smtpSchema = z.strictObject({
  host: z.string().min(1),
  port: z.int().min(1).max(65_535).default(587),
  security: z.enum(['starttls', 'tls', 'none']).optional(),
  user: z.string().optional(),
  password: z.string().optional(),
  from: z
    .string()
    .includes('@', { error: 'expected an address, such as "Pitchside <no-reply@example.com>"' }),
});

/** Plain text only, so that nothing a player typed can become markup. */
export interface Mail {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

export async function smtpMailer(smtp: z.output<typeof smtpSchema>): Promise<Mailer> {
  const { host, port, user, password, from, security = port === 465 ? 'tls' : 'starttls' } = smtp;
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    ...(user !== undefined && { auth: { user, pass: password ?? '' } }),
    connectionTimeout: TIME_OUT_MS,
    greetingTimeout: TIME_OUT_MS,
    socketTimeout: TIME_OUT_MS,
  });

  return {
    async send({ to, subject, text }) {
      // As an object, the address is never parsed as a list.
      await transport.sendMail({ from, to: { name: '', address: to }, subject, text });
    },
  };
}
