export const LANGUAGE: readonly string[] = ['alter table users add column language text'];
