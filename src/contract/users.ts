export const UserType = { USER: 0, AGENT: 1, SUPER_AGENT: 2, DEMO_USER: 3, SUPER_MASTER_AGENT: 4 } as const;

export const VerificationStatus = { NONE: 0, PROCESSING: 1, ACCEPTED: 2, DECLINED: 3, FAILED: 4 } as const;
export type VerificationStatus = (typeof VerificationStatus)[keyof typeof VerificationStatus];

export const GENDERS = ['Male', 'Female'] as const;
export type Gender = (typeof GENDERS)[number];

export const DOCUMENT_KINDS = ['identity', 'address', 'payment'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];
