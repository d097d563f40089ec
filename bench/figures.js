export const round = (number, digits = 1) => Number(number.toFixed(digits));

/** Prints a claim, and fails the benchmark if it does not hold. */
export function demand(holds, message) {
  console.log(`${holds ? 'ok' : 'WRONG'}: ${message}`);
  if (!holds) process.exitCode = 1;
}
