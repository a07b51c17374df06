import type { Metrics } from '#server/monitoring/metrics.ts';
import type { NodeStatus } from './leadership.ts';

export function describeNode({ isLeader, epoch, isBusReachable }: NodeStatus): object {
  return { Node: { IsLeader: isLeader, Epoch: epoch, IsBusReachable: isBusReachable } };
}

export function addNodeGauges(metrics: Metrics, status: () => NodeStatus): void {
  metrics.gauge('leader', '1 on the node that leads', () => Number(status().isLeader));
  metrics.gauge('epoch', 'The epoch of the feed on this node', () => status().epoch);
  metrics.gauge('database_up', '1 while this node reaches the database', () =>
    Number(status().isDatabaseReachable),
  );
  metrics.gauge('bus_up', '1 while this node reaches the bus', () => Number(status().isBusReachable));
}
