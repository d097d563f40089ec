import { bounded, isPrimitive, toNumber, toText, toTruth, UNKNOWN, type Value } from './values.js';

const ARITHMETIC = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['^', (a, b) => a ^ b],
  ['&', (a, b) => a & b],
  ['|', (a, b) => a | b],
  ['<<', (a, b) => a << b],
  ['>>', (a, b) => a >> b],
]);

const COMPARISONS = new Map<string, (a: string | number, b: string | number) => boolean>([
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
  ['==', (a, b) => a === b],
  ['===', (a, b) => a === b],
  ['!=', (a, b) => a !== b],
  ['!==', (a, b) => a !== b],
]);

export function applyBinary(operator: string, left: Value, right: Value): Value {
  if (operator === '+' && (typeof left === 'string' || typeof right === 'string')) {
    return bounded(toText(left) + toText(right));
  }
  if (!isPrimitive(left) || !isPrimitive(right)) return UNKNOWN;
  const compare = COMPARISONS.get(operator);
  if (!compare) return ARITHMETIC.get(operator)?.(toNumber(left), toNumber(right)) ?? UNKNOWN;
  const isNumeric = typeof left === 'number' || typeof right === 'number';
  return isNumeric ? compare(toNumber(left), toNumber(right)) : compare(toText(left), toText(right));
}

export function applyUnary(operator: string, operand: Value): Value {
  if (toTruth(operand) === undefined) return UNKNOWN;
  if (operator === '!') return !operand;
  if (operator === '-') return -toNumber(operand);
  return operator === '+' ? toNumber(operand) : UNKNOWN;
}
