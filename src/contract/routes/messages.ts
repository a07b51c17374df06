import { z } from 'zod';
import { id, nothing, pageInfo, paging, type Routes } from './route.ts';

const message = z.object({
  Id: id,
  Subject: z.string(),
  Body: z.string(),
  SentAt: z.string(),
  IsRead: z.boolean(),
});
export type UserMessage = z.output<typeof message>;

export const messageRoutes = {
  'GET /api/messages/list': {
    summary: "The player's messages, newest first.",
    access: 'signed-in',
    input: paging,
    output: pageInfo.extend({ UserMessages: z.array(message) }),
  },
  'GET /api/messages/unread': {
    summary: 'How many messages are unread.',
    access: 'signed-in',
    input: nothing,
    output: z.object({ HasUnreadMessages: z.boolean(), UnreadMessagesCount: z.int() }),
  },
  'POST /api/messages/read': {
    summary: 'Gives a message and marks it as read.',
    access: 'signed-in',
    input: z.object({ Id: id }),
    output: message,
  },
  'POST /api/messages/remove': {
    summary: 'Deletes a message.',
    access: 'signed-in',
    input: z.object({ Id: id }),
    output: nothing,
  },
} as const satisfies Routes;
