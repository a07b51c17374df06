export const UserType = { USER: 0, AGENT: 1, SUPER_AGENT: 2, DEMO_USER: 3, SUPER_MASTER_AGENT: 4 } as const;
