import type { Command } from 'commander';
import { createProgram } from '../../src/cli/program.js';
import { jsonFields } from '../../src/emails/io/output/result-fields.js';
import { REASONS } from '../../src/emails/result/reasons.js';
import * as library from '../../src/index.js';
import { COLUMNS } from '../../src/listings/report/data-formats.js';
import { createApp as createServerApp } from '../../src/server/server.js';
import { createApp } from '../../src/unsubscribe/dashboard/app.js';

function flagsOf(command: Command, path: string): string[] {
  const flags = command.options.flatMap(({ short, long }) => [short, long].filter(Boolean));
  return [
    path,
    ...flags.map((flag) => `${path} ${flag}`),
    ...command.commands.flatMap((sub) => flagsOf(sub, `${path} ${sub.name()}`)),
  ];
}

/** All that a user's program may rely on, a line each. A release keeps a copy in its fixture folder. */
export function surface() {
  const { routes } = createApp({} as never, {} as never);
  const api = createServerApp({} as never).routes.filter(({ path }) => /^\/(v1|mcp|openapi)/.test(path));
  return [
    ...Object.keys(library).map((name) => `export ${name}`),
    ...jsonFields({ profile: true }).map((name) => `field ${name}`),
    ...COLUMNS.map((name) => `listings field ${name}`),
    ...Object.keys(REASONS).map((name) => `reason ${name}`),
    ...routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => `route ${method} ${path}`),
    ...new Set(api.map(({ method, path }) => `server route ${method} ${path}`)),
    ...flagsOf(createProgram(), 'leadsieve'),
  ];
}
