import { STDOUT, type Summary } from '../../emails/index.js';
import { GET_CHROMIUM } from '../../shared/browser/find-chromium.js';
import { printable } from '../../shared/log.js';
import { count, textTable } from '../text-table.js';

type Counts = Partial<Record<string, number>>;

interface Occasion {
  out: string;
  report?: string;
  isDemo?: boolean;
  remembered?: number;
  /** The flags that a hinted command must repeat, each after a space. */
  flags?: string;
}

const present = (counts: Counts): [string, number][] =>
  Object.entries(counts).flatMap(([name, number]) => (number ? [[name, number] as [string, number]] : []));
const inLine = (entries: [string, number][]): string =>
  entries.map(([name, number]) => `${name} ${count(number)}`).join(', ');

function advice({ byStatus, byReason, inDoubt }: Summary, { isDemo, flags = '' }: Occasion): string[] {
  const { browser_unavailable: unrendered, pending } = byReason;
  return [
    ...(inDoubt > 0
      ? [
          `${count(inDoubt, 'row')} in doubt: the fault may be on this side (network, proxy or browser). The same command tries again.`,
        ]
      : []),
    ...(byStatus.website_error > inDoubt && !isDemo
      ? [`To try the failed rows again, run the list with --retry-errors${flags}.`]
      : []),
    ...(pending ? [`${count(pending, 'row')} not reached yet.`] : []),
    ...(unrendered
      ? [
          `${count(unrendered, 'row')} needed a browser. Get one with "${GET_CHROMIUM}" and run the same command.`,
        ]
      : []),
  ];
}

/** Ends a run: the rows by status, level and reason, and where they were written. */
export function printSummary(summary: Summary, occasion: Occasion): void {
  const { out, report, remembered = 0 } = occasion;
  const { rows, byStatus, bySource, byReason } = summary;
  const width = count(rows).length;
  const statuses = present(byStatus).map(([status, number]) => [
    `  ${status}`,
    count(number).padStart(width),
    status === 'found' ? inLine(present(bySource)) : '',
  ]);
  const reasons = present(byReason)
    .sort(([, a], [, b]) => b - a)
    .slice(0, 6);
  const written = [out === STDOUT ? 'standard output' : out, ...(report ? [report] : [])].join(' and ');
  const lines = [
    count(rows, 'row'),
    textTable(statuses),
    ...(reasons.length > 0 ? [`Commonest reasons for no address: ${inLine(reasons)}`] : []),
    ...(remembered > 0
      ? [
          `${count(remembered, 'site')} remembered from earlier lists, at no request. --max-age sets for how long.`,
        ]
      : []),
    ...advice(summary, occasion),
    `Written to ${printable(written)}`,
  ];
  (out === STDOUT ? process.stderr : process.stdout).write(`${lines.join('\n')}\n`);
}
