export const SETTINGS: readonly string[] = ['alter table users add column settings jsonb'];
