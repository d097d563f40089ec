import { readFile } from 'node:fs/promises';
import { errorLine } from '../shared/error-code.js';
import { UsageError } from '../shared/usage-error.js';
import { DEFAULT_WEIGHTS, FACTORS, type Weights, weightsSchema } from './score/weights.js';

const EXAMPLE = 'It must be JSON such as {"price_multiple": 30, "lease": 0}.';

export async function readWeightsFile(path: string): Promise<Weights> {
  let json: unknown;
  try {
    const bytes = await readFile(path);
    // Windows PowerShell writes UTF-16.
    json = JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch (error) {
    throw new UsageError(`Cannot read the weights file ${path}: ${errorLine(error)}. ${EXAMPLE}`);
  }
  const { data, error } = weightsSchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const where = issue?.path.join('.');
  if (issue?.code !== 'unrecognized_keys') {
    throw new UsageError(
      `In the weights file ${path}, ${where ? `${where}: ` : ''}${issue?.message}. ${EXAMPLE}`,
    );
  }
  const known = where ? Object.keys(DEFAULT_WEIGHTS.loan) : [...FACTORS, 'loan'];
  throw new UsageError(
    `In the weights file ${path}, "${issue.keys[0]}" is unknown. Choose from ${known.join(', ')}.`,
  );
}
