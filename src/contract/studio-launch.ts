export const STUDIO_API_PATH = '/api/studio';
export const FRAME_PATH = '/games/index.html';

export const CLIENT_SEED = /^[^\p{Cc}\p{Cs}]{1,64}$/u;

export interface Launch {
  readonly game: string;
  readonly token: string;
  readonly language: string;
}

/** The token goes in the fragment, which reaches no server's log. */
export function launchAddress({ game, token, language }: Launch): string {
  const fields = Object.entries({ game, token, language });

  return `${FRAME_PATH}#${fields.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join('&')}`;
}
