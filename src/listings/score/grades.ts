import type { SignalName, Signals, SignalValues } from '../signals/signals.js';
import { type Figures, type Metrics, missingFigures } from './metrics.js';
import type { Factor } from './weights.js';

/** How much of a factor's points a listing earns, from 0 to 1, and why. */
export interface Grade {
  grade: number;
  note: string;
}

/** Silence earns less than good news, and on a risk it earns more than bad news. */
const SIGNAL_GRADES: { [Name in SignalName]: Record<SignalValues[Name] | 'silent', number> } = {
  owner_involvement: {
    'absentee owner': 1,
    'manager run': 0.9,
    'semi-absentee': 0.7,
    silent: 0.25,
    'owner operated': 0.1,
  },
  recurring_revenue: { recurring: 1, 'repeat customers': 0.5, silent: 0.1, none: 0 },
  reason_for_sale: {
    retirement: 1,
    health: 0.8,
    relocation: 0.7,
    family: 0.6,
    partnership: 0.5,
    'other interests': 0.4,
    burnout: 0.3,
    silent: 0.25,
    distress: 0,
  },
  sba: { 'pre-approved': 1, eligible: 0.6, silent: 0.1, 'not eligible': 0 },
  seller_financing: { offered: 1, silent: 0.1, 'not offered': 0 },
  customer_concentration: { diversified: 1, silent: 0.3, concentrated: 0 },
  growth: { growing: 1, stable: 0.6, silent: 0.3, declining: 0 },
  lease: { owned: 1, 'no premises': 1, long: 0.9, silent: 0.3, short: 0 },
};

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
  return {
    price_multiple:
      multiple === null
        ? unknown
        : hedge(between(multiple, DEAR_MULTIPLE, CHEAP_MULTIPLE), `${multiple} times ${basis}`),
    // Half the points at what lenders ask for, and none where the loan cannot be paid.
    debt_service_cover:
      cover === null
        ? unknown
        : hedge(between(cover, 1, 2 * LENDERS_COVER - 1), `${cover} times the loan payments`),
  };
}

function gradeSignal(signals: Signals, name: SignalName): Grade {
  const grades: Record<string, number> = SIGNAL_GRADES[name];
  const value = signals[name]?.value;
  return { grade: grades[value ?? 'silent'] ?? 0, note: value ?? 'not stated' };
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
    owner_involvement: gradeSignal(signals, 'owner_involvement'),
    recurring_revenue: gradeSignal(signals, 'recurring_revenue'),
    reason_for_sale: gradeSignal(signals, 'reason_for_sale'),
    sba: gradeSignal(signals, 'sba'),
    seller_financing: gradeSignal(signals, 'seller_financing'),
    customer_concentration: gradeSignal(signals, 'customer_concentration'),
    growth: gradeSignal(signals, 'growth'),
    lease: gradeSignal(signals, 'lease'),
  };
}
