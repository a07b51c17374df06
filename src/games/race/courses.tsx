import type { ReactElement } from 'react';
import { type Race, regatta, speedway } from '#core/games/race.ts';

export interface Course {
  readonly name: 'speedway' | 'regatta';
  readonly rules: Race;
  /** Seen from above within 100 by 44, heading right, in `currentColor`. Its number goes at the origin. */
  readonly shape: ReactElement;
}

export const LIVERIES = ['#d92b44', '#2673dd', '#12874f', '#c2610c', '#8446d6', '#c42c8a'];

export const SPEEDWAY: Course = {
  name: 'speedway',
  rules: speedway,
  shape: (
    <>
      <path d="M-30-16v32M28-15v30" stroke="#9aa3b2" strokeWidth="2.5" />
      <path
        d="M-37-17h14M-37 17h14M23-15.5h11M23 15.5h11"
        stroke="#07090d"
        strokeWidth="9"
        strokeLinecap="round"
      />
      <path d="M-44-5-20-8l6-6H6l8 8 34 4v4L14 6l-8 8h-20l-6-6-24-3z" fill="currentColor" />
      <path d="M-50-13h8v26h-8zM42-16h4q4 16 0 32h-4z" fill="#f3f6fc" />
      <path d="M-42 0h30M22 0h20" stroke="#fff9" strokeWidth="2" />
      <ellipse cx="15" rx="5.5" ry="4" fill="#10141c" />
    </>
  ),
};

export const REGATTA: Course = {
  name: 'regatta',
  rules: regatta,
  shape: (
    <>
      <path d="M-50-8h8v6h-8zM-50 2h8v6h-8z" fill="#10141c" />
      <path d="M-44-15C0-20 30-15 50 0 30 15 0 20-44 15z" fill="#f3f6fc" />
      <path d="M-40-11.5C0-16 26-12 43 0 26 12 0 16-40 11.5z" fill="currentColor" />
      <path d="M-35-8h20V8h-20z" fill="#d9b07a" />
      <path d="M12-10q14 10 0 20 4-10 0-20z" fill="#bfeaff" />
      <path d="M24 0h17" stroke="#fff9" strokeWidth="2" />
    </>
  ),
};
