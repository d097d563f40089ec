import type { z } from 'zod';
import type { EmailDetail } from '../../result/email-detail.js';
import type { FieldSource } from './field-source.js';

/** What a field may ask of the suppression list. */
export interface Suppressed {
  coversAddress(address: string): boolean;
  coversUrl(url: string): boolean;
  /** The text with a mark in place of each suppressed address, name or number. */
  scrub(text: string): string;
}

/** For each column, how the stored value and the site's addresses fill it. */
export type Columns<Value> = Record<string, (value: Value, emails: readonly EmailDetail[]) => unknown>;

/** One thing that a site says about its business, besides its addresses. docs/architecture.md has a recipe. */
export interface Field<Value> {
  /** What a record stores. The default stands for "not seen", also in records older than the field. */
  schema: z.ZodDefault<z.ZodType<Value>>;
  /** What one page says. */
  read(source: FieldSource): Value;
  /** The values of two pages of one site, in the order in which they were read. */
  merge(earlier: Value, later: Value): Value;
  /** The names and numbers that belong with a suppressed address. No field may show them. */
  withheld?(value: Value, suppressed: Suppressed, emails: readonly EmailDetail[]): string[];
  /** The value without what must not be shown. */
  scrub(value: Value, suppressed: Suppressed): Value;
  /** The columns of every run. */
  columns?: Columns<Value>;
  /** The columns that `--profile` adds. A field that has no others is read only with that flag. */
  profileColumns?: Columns<Value>;
  /** The codes that it adds to `email_warnings`. */
  warnings?(value: Value): string[];
  /** Those of its columns that no cell of a sheet can hold. */
  jsonOnly?: readonly string[];
  /** Whether it counts on another site's page too, where a contact link has led. */
  countsOffSite?: boolean;
}

export function isShowable(url: string, suppressed: Suppressed): boolean {
  return !suppressed.coversUrl(url) && suppressed.scrub(url) === url;
}
