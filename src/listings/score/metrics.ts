import type { Listing } from '../listing.js';
import type { Loan } from './weights.js';

/** With their names for readers. */
const KEY_FIGURES = {
  asking_price: 'price',
  cash_flow_sde: 'SDE',
  revenue: 'revenue',
  year_established: 'founding year',
  employees: 'employees',
  reason_for_selling: 'reason for selling',
};
const KEY_FIELDS = Object.keys(KEY_FIGURES) as (keyof typeof KEY_FIGURES)[];

export type Figures = Pick<
  Listing,
  keyof typeof KEY_FIGURES | 'ebitda' | 'property_included' | 'property_value'
>;

export interface Metrics {
  /** Asking price, less included property, over SDE, or over EBITDA where that is all there is. Null without a profit. */
  price_multiple: number | null;
  /** Earnings after the buyer's salary, over a year's loan payments. */
  debt_service_cover: number | null;
  /** The share of the key figures that are disclosed, from 0 to 1. */
  completeness: number;
}

export function round(value: number, places: number): number {
  return Math.round(value * 10 ** places) / 10 ** places;
}

export function missingFigures(figures: Figures): string[] {
  return KEY_FIELDS.filter((field) => figures[field] === null).map((field) => KEY_FIGURES[field]);
}

/** The part of the price that buys land and buildings. A value that is not below the price cannot be a part. */
export function propertyInPrice({ asking_price, property_included, property_value }: Figures): number {
  return property_included && property_value && property_value < (asking_price ?? 0) ? property_value : 0;
}

function yearlyPayments(price: number, { down_payment_percent, interest_percent, years }: Loan): number {
  const principal = price * (1 - down_payment_percent / 100);
  const rate = interest_percent / 100 / 12;
  return rate === 0 ? principal / years : (12 * principal * rate) / (1 - (1 + rate) ** (-12 * years));
}

export function measure(figures: Figures, loan: Loan): Metrics {
  const { asking_price: price, cash_flow_sde: sde, ebitda } = figures;
  const earnings = sde ?? ebitda;
  // EBITDA is already net of a manager's pay.
  const forDebt = sde === null ? ebitda : sde - loan.buyer_salary;
  return {
    price_multiple:
      price && earnings && earnings > 0 ? round((price - propertyInPrice(figures)) / earnings, 2) : null,
    debt_service_cover: price && forDebt !== null ? round(forDebt / yearlyPayments(price, loan), 2) : null,
    completeness: round(1 - missingFigures(figures).length / KEY_FIELDS.length, 2),
  };
}
