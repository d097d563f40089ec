/** The records of a run's key-value store. .actor/key_value_store_schema.json lists them for the console. */
export const OUTPUT_KEYS = { summary: 'SUMMARY', csv: 'RESULTS.csv', report: 'REPORT.html' } as const;

const STATE = 'state-v1';

export const STATE_KEYS = {
  list: `${STATE}-list`,
  records: `${STATE}-records`,
  shardList: (index: number): string => `${STATE}-shard-${index}-list`,
  shardRun: (index: number): string => `${STATE}-shard-${index}-run`,
} as const;
