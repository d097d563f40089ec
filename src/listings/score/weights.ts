import { z } from 'zod';

const weight = (standard: number): z.ZodDefault<z.ZodNumber> =>
  z
    .number('must be a number')
    .min(0, 'must not be negative')
    .max(1e6, 'must be a million at most')
    .default(standard);

const factorWeights = {
  price_multiple: weight(24),
  completeness: weight(12),
  owner_involvement: weight(11),
  recurring_revenue: weight(10),
  debt_service_cover: weight(8),
  employees: weight(6),
  reason_for_sale: weight(6),
  age: weight(5),
  sba: weight(4),
  seller_financing: weight(4),
  customer_concentration: weight(4),
  growth: weight(3),
  lease: weight(3),
};

export type Factor = keyof typeof factorWeights;
export const FACTORS = Object.keys(factorWeights) as Factor[];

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
