import type { Function as FunctionNode } from 'acorn';
import type { Variables } from './variables.js';

/** Something that only a browser could know. `path` is its name, such as `document.write`. */
export class Unknown {
  constructor(readonly path = '') {}
}

export class Closure {
  wasCalled = false;

  constructor(
    readonly node: FunctionNode,
    readonly scope: Scope,
  ) {}
}

/** A script's objects are Maps, so no name in a page can reach a real prototype. */
export type Value =
  string | number | boolean | null | undefined | Value[] | Map<string, Value> | RegExp | Closure | Unknown;

export type Scope = Variables<Value>;

export const UNKNOWN = new Unknown();
/** Stands in a string for an unknown part. An address that touches one is incomplete. */
export const HOLE = '\uffff';
export const MAX_LENGTH = 50_000;

/** Thrown when a script outgrows its bounds. What was folded until then stands. */
export class OutOfBounds extends Error {}

export function bounded<T extends { length: number }>(value: T): T {
  if (value.length > MAX_LENGTH) throw new OutOfBounds();
  return value;
}

export function isPrimitive(value: Value): value is string | number | boolean | null | undefined {
  return typeof value !== 'object' || value === null;
}

export function toText(value: Value): string {
  return isPrimitive(value) ? String(value) : HOLE;
}

export function toNumber(value: Value): number {
  return isPrimitive(value) ? Number(value) : NaN;
}

/** Undefined when only a browser could tell. */
export function toTruth(value: Value): boolean | undefined {
  return value instanceof Unknown || value === HOLE ? undefined : Boolean(value);
}

export function propertyOf(owner: Value, key: Value): Value {
  if (!isPrimitive(key)) return UNKNOWN;
  if (owner instanceof Unknown) return new Unknown(`${owner.path.slice(-40)}.${toText(key).slice(0, 40)}`);
  if (owner instanceof Map) return owner.has(toText(key)) ? owner.get(toText(key)) : UNKNOWN;
  if (typeof owner !== 'string' && !Array.isArray(owner)) return UNKNOWN;
  if (key === 'length') return owner.length;
  return Number.isInteger(Number(key)) ? owner[Number(key)] : UNKNOWN;
}

/** Repetition and nested choice let a pattern backtrack without end, so only patterns without them are folded. */
export function safePattern({ pattern, flags }: { pattern: string; flags: string }): Value {
  const structure = pattern.replace(/\\.|\[(?:\\.|[^\]\\])*\]|\{\d\}/g, 'x');
  if (pattern.length > 60 || /[*+?{]|\(.*\(|\)x/.test(structure.replace(/\)$/, ''))) return UNKNOWN;
  return new RegExp(pattern, flags.replace(/[^gi]/g, ''));
}
