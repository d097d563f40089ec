import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import { THEME } from './theme.js';

/** What a `hono/html` template gives. Text in it is escaped. */
export type Markup = ReturnType<typeof html>;

export interface ReportParts {
  title: string;
  /** Comes after the theme. */
  style: string;
  /** Runs once the page is read. */
  script: string;
}

const hashSource = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * The two ends of a report that is one file, with its content to be streamed between them. The policy is a
 * second line of defence: the page can load nothing, and run nothing but its own script.
 */
export async function reportShell(parts: ReportParts): Promise<{ start: string; end: string }> {
  const style = THEME + parts.style;
  // A browser hashes a script after it has made every line end the same.
  const script = parts.script.replaceAll('\r\n', '\n');
  const policy = `default-src 'none'; base-uri 'none'; style-src ${hashSource(style)}; script-src ${hashSource(script)}`;
  const head = await html`<head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta http-equiv="x-dns-prefetch-control" content="off" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${parts.title}</title>
    ${raw(`<style>${style}</style>`)}
  </head>`;
  return {
    start: `<!doctype html>\n<html lang="en">${head}<body>\n`,
    end: `\n<script type="module">${script}</script></body></html>\n`,
  };
}
