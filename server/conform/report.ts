export type Status = 'passed' | 'failed' | 'skipped' | 'absent';

export interface Finding {
  readonly area: string;
  readonly check: string;
  readonly status: Status;
  readonly detail?: string;
}

export interface AreaReport {
  readonly area: string;
  readonly status: Status;
  readonly checks: readonly Omit<Finding, 'area'>[];
}

export interface Report {
  readonly isConforming: boolean;
  readonly areas: readonly AreaReport[];
}

/** What a check throws when the backend is at fault. */
export class Fault extends Error {
  readonly status: Status;

  constructor(message: string, status: Status = 'failed') {
    super(message);
    this.status = status;
  }
}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Fault(message);
}

/** The page cannot start without these. Any other area may be left out, but only whole. */
const REQUIRED_AREAS = ['hub', 'site', 'session'];
const MAX_DETAIL_LENGTH = 300;

export class Findings {
  readonly #findings: Finding[] = [];

  /** Gives what `run` gives, or undefined if the check did not pass. */
  async check<Value>(
    area: string,
    check: string,
    run: () => Promise<Value> | Value,
  ): Promise<Value | undefined> {
    try {
      const value = await run();
      this.#findings.push({ area, check, status: 'passed' });
      return value;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;

      // Parts of it are the backend's words, which must not drive the terminal.
      const detail = error.message.slice(0, MAX_DETAIL_LENGTH).replace(/\p{C}/gu, '?');
      this.#findings.push({ area, check, status: error.status, detail });
      return undefined;
    }
  }

  skip(area: string, check: string, detail: string): void {
    this.#findings.push({ area, check, status: 'skipped', detail });
  }

  report(areaNames: readonly string[]): Report {
    const areas = areaNames.flatMap((area) => {
      const checks = this.#findings.flatMap(({ area: own, ...finding }) => (own === area ? [finding] : []));

      return checks.length === 0 ? [] : [{ area, status: statusOf(area, checks), checks }];
    });

    return { isConforming: areas.every(({ status }) => status !== 'failed'), areas };
  }
}

function statusOf(area: string, checks: AreaReport['checks']): Status {
  const has = (status: Status): boolean => checks.some((check) => check.status === status);
  if (has('failed')) return 'failed';
  if (has('absent')) return has('passed') || REQUIRED_AREAS.includes(area) ? 'failed' : 'absent';

  return has('passed') ? 'passed' : 'skipped';
}

export function reportText({ isConforming, areas }: Report): string {
  const lines = areas.flatMap(({ area, status, checks }) => {
    const counts = (['passed', 'failed', 'absent', 'skipped'] as const).flatMap((wanted) => {
      const { length } = checks.filter((check) => check.status === wanted);
      return length > 0 ? `${length} ${wanted}` : [];
    });
    const faults = checks.filter(
      (check) => status === 'failed' && ['failed', 'absent'].includes(check.status),
    );
    const reasons = new Set(checks.flatMap((check) => (check.status === 'skipped' ? [check.detail] : [])));

    return [
      `${(status === 'failed' ? 'FAILED' : status).padEnd(9)}${area.padEnd(16)}${counts.join(', ')}`,
      ...faults.map(({ check, detail }) => `           ${check}: ${detail}`),
      ...[...reasons].map((reason) => `           skipped: ${reason}`),
    ];
  });
  const failed = areas.filter(({ status }) => status === 'failed').map(({ area }) => area);

  return [...lines, '', isConforming ? 'Every check that ran passed.' : `Failed: ${failed.join(', ')}.`].join(
    '\n',
  );
}
