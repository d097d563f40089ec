import { text } from 'node:stream/consumers';
import { errorLine } from '../shared/error-code.js';
import { decodeText } from '../shared/table/decoding.js';
import { fileChunks } from '../shared/table/file-chunks.js';
import { UsageError } from '../shared/usage-error.js';
import { DEFAULT_WEIGHTS, FACTORS, type Weights, weightsSchema } from './score/weights.js';

const EXAMPLE = 'It must be JSON such as {"price_multiple": 30, "lease": 0}.';

export async function readWeightsFile(path: string): Promise<Weights> {
  let json: unknown;
  try {
    json = JSON.parse(await text(decodeText(fileChunks(path), { name: path, notes: [] })));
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
