import { Log, Logger, LogLevel } from '@apify/log';

export const LOG_LEVELS = ['off', 'error', 'warning', 'info', 'debug'] as const;
export type LogLevelName = (typeof LOG_LEVELS)[number];

const LEVELS: Record<LogLevelName, LogLevel> = {
  off: LogLevel.OFF,
  error: LogLevel.ERROR,
  warning: LogLevel.WARNING,
  info: LogLevel.INFO,
  debug: LogLevel.DEBUG,
};

/** Text that cannot start a new line, move the cursor or reverse what follows it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, ' ');
}

/** One line per entry, on standard error: standard output may carry results. */
class LineLogger extends Logger {
  override _log(level: LogLevel, message: string, data?: unknown, exception?: unknown): void {
    const extras = [data, exception].filter((extra) => extra != null).map((extra) => JSON.stringify(extra));
    const clearProgressBar = process.stderr.isTTY ? '\r\u001b[K' : '';
    const label = level === LogLevel.WARNING ? 'WARN' : LogLevel[level];
    process.stderr.write(
      `${clearProgressBar}${label.padEnd(5)} ${printable([message, ...extras].join(' '))}\n`,
    );
  }
}

export function createLog(level: LogLevelName): Log {
  return new Log({ level: LEVELS[level], logger: new LineLogger({}) });
}
