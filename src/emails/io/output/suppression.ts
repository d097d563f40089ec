import { readSuppressionList as readList } from '../../suppression/list-file.js';

export { Suppression } from '../../suppression/suppression.js';

export const readSuppressionList = async (path: string): Promise<string[]> =>
  (await readList({ path })).entries;
