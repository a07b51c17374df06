import { z } from 'zod';
import { percent } from '#contract/routes/agents.ts';

/** The terms of each agent at the top of a tree. */
export const agentSettings = z
  .strictObject({
    AgentCommission: percent.default('1'),
    SubAgentCommission: percent.default('0.25'),
    PositionTaking: percent.default('30'),
    Rebate: percent.default('0.5'),
  })
  .prefault({});
