import { forEachSignal, type SignalName, SIGNALS, type Signals } from '../signals/signals.js';
import { type Figures, type Metrics, missingFigures, propertyInPrice } from './metrics.js';
import type { Factor } from './weights.js';

/** How much of a factor's points a listing earns, from 0 to 1, and why. */
export interface Grade {
  grade: number;
  note: string;
}

const CHEAP_MULTIPLE = 2;
const DEAR_MULTIPLE = 5;
/** Six months' earnings. A lower price is more often a typing error or a deposit than a bargain. */
const DOUBTFUL_MULTIPLE = 0.5;
const LENDERS_COVER = 1.25;

/** 0 at `worst`, 1 at `best`, and a straight line between. */
function between(value: number, worst: number, best: number): number {
  return Math.min(1, Math.max(0, (value - worst) / (best - worst)));
}

function doubt({ cash_flow_sde, revenue }: Figures, { price_multiple }: Metrics): string | undefined {
  if (cash_flow_sde !== null && revenue !== null && cash_flow_sde > revenue) return 'earnings exceed revenue';
  return price_multiple !== null && price_multiple < DOUBTFUL_MULTIPLE
    ? 'too cheap to take on trust'
    : undefined;
}

function gradePrice(
  figures: Figures,
  metrics: Metrics,
): Record<'price_multiple' | 'debt_service_cover', Grade> {
  const { price_multiple: multiple, debt_service_cover: cover } = metrics;
  const warning = doubt(figures, metrics);
  const hedge = (grade: number, note: string): Grade =>
    warning ? { grade: grade / 4, note: `${note}: ${warning}` } : { grade, note };
  const unknown = { grade: 0, note: cover === null ? 'price or earnings not disclosed' : 'makes a loss' };
  const basis = figures.cash_flow_sde === null ? 'EBITDA' : 'SDE';
  const property = propertyInPrice(figures)
    ? ', without the property'
    : figures.property_included
      ? ', with property of unstated value'
      : '';
  return {
    price_multiple:
      multiple === null
        ? unknown
        : hedge(between(multiple, DEAR_MULTIPLE, CHEAP_MULTIPLE), `${multiple} times ${basis}${property}`),
    // Half the points at what lenders ask for, and none where the loan cannot be paid.
    debt_service_cover:
      cover === null
        ? unknown
        : hedge(between(cover, 1, 2 * LENDERS_COVER - 1), `${cover} times the loan payments`),
  };
}

function gradeSignal(signals: Signals, name: SignalName): Grade {
  const value = signals[name]?.value;
  return { grade: SIGNALS[name].grades[value ?? 'silent'] ?? 0, note: value ?? 'not stated' };
}

export function gradeFactors(
  figures: Figures,
  metrics: Metrics,
  signals: Signals,
  year: number,
): Record<Factor, Grade> {
  const { employees, year_established: founded } = figures;
  const missing = missingFigures(figures);
  const undisclosed = { grade: 0, note: 'not disclosed' };
  return {
    ...gradePrice(figures, metrics),
    completeness: {
      grade: metrics.completeness,
      note: missing.length > 0 ? `lacks ${missing.join(', ')}` : 'all key figures',
    },
    employees:
      employees === null
        ? undisclosed
        : { grade: between(employees, 0, 8), note: `${employees} on the staff` },
    age:
      founded === null
        ? undisclosed
        : { grade: between(year - founded, 1, 15), note: `established ${founded}` },
    ...forEachSignal((name) => gradeSignal(signals, name)),
  };
}
