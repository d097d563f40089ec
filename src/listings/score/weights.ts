import { z } from 'zod';
import { forEachSignal, SIGNALS } from '../signals/signals.js';

const weight = (standard: number): z.ZodDefault<z.ZodNumber> =>
  z
    .number('must be a number')
    .min(0, 'must not be negative')
    .max(1e6, 'must be a million at most')
    .default(standard);

const STANDARD = {
  price_multiple: 24,
  completeness: 12,
  debt_service_cover: 8,
  employees: 6,
  age: 5,
  ...forEachSignal((name) => SIGNALS[name].weight),
};

export type Factor = keyof typeof STANDARD;
/** The heaviest first, as a breakdown shows them. */
export const FACTORS = (Object.keys(STANDARD) as Factor[]).sort((a, b) => STANDARD[b] - STANDARD[a]);

/** Each factor's name for readers. */
export const FACTOR_TITLES: Record<Factor, string> = {
  price_multiple: 'Price to earnings',
  completeness: 'Figures disclosed',
  debt_service_cover: 'Loan cover',
  employees: 'Staff',
  age: 'Age',
  ...forEachSignal((name) => SIGNALS[name].title),
};

const factorWeights = Object.fromEntries(
  FACTORS.map((factor) => [factor, weight(STANDARD[factor])]),
) as Record<Factor, ReturnType<typeof weight>>;

/** The purchase loan that debt-service cover assumes. */
const loanSchema = z.strictObject({
  down_payment_percent: z.number().min(0).max(99).default(10),
  interest_percent: z.number().min(0).max(100).default(10.5),
  years: z.number().min(1).max(50).default(10),
  buyer_salary: z.number().min(0).max(1e9).default(50_000),
});

/** Weights are relative: a factor's share of the 100 points is its weight over their sum. */
export const weightsSchema = z
  .strictObject({ version: z.literal(1).default(1), ...factorWeights, loan: loanSchema.prefault({}) })
  .refine((weights) => FACTORS.some((factor) => weights[factor] > 0), 'at least one weight must be above 0');

export type Weights = z.output<typeof weightsSchema>;
export type Loan = Weights['loan'];

export const DEFAULT_WEIGHTS: Weights = weightsSchema.parse({});
