const MB = 1024 * 1024;

/** What one server takes on. docs/api.md states them. */
export const LIMITS = {
  /** A file that is the whole body of a request goes straight to disk. */
  fileBytes: 256 * MB,
  /** JSON and forms are held in memory. */
  bodyBytes: 32 * MB,
  uploadsAtOnce: 8,
  lookUpsAtOnce: 100,
  runningJobs: 3,
  waitingJobs: 50,
} as const;
