import { type ReactElement, useState } from 'react';

const SHIELD = 'M2 2.5 10 1l8 1.5V10c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9Z';
const CHARGES = [
  'M10 1l8 1.5V10c0 4.5-3.5 7.5-8 9Z',
  'M2 6.5h16V10l-.1 1H2.1L2 10Z',
  'M7.5 1.5 10 1l2.5.5V18L10 19l-2.5-1Z',
  'M2 5l8 4 8-4v4l-8 4-8-4Z',
];

interface CrestProps {
  readonly name: string;
  readonly logo: string | undefined;
  readonly size?: number;
}

/** The team's logo, or failing that a made-up badge, the same for a name wherever it shows. */
export function Crest({ name, logo, size = 16 }: CrestProps): ReactElement {
  const [brokenLogo, setBrokenLogo] = useState<string>();
  if (logo && logo !== brokenLogo)
    return (
      <img
        src={logo}
        alt=""
        width={size}
        height={size}
        style={{ objectFit: 'contain' }}
        referrerPolicy="no-referrer"
        onError={() => setBrokenLogo(logo)}
      />
    );

  let hash = 7;
  for (const letter of name) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x9e_37_79_b1) >>> 7;
  const hue = hash % 360;

  return (
    <svg width={size} height={size} viewBox="0 0 20 20" aria-hidden="true">
      <path d={SHIELD} fill={`hsl(${hue} 58% 46%)`} />
      <path d={CHARGES[(hash >>> 9) % CHARGES.length]} fill={`hsl(${hue + 40} 70% 86%)`} />
    </svg>
  );
}
