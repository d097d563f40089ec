/** Bad usage or input. The message is one line that names the cause and the fix; the CLI exits with 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
