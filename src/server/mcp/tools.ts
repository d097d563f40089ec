import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { VERSION } from '../../shared/version.js';
import { submitList } from '../api/job-intake.js';
import {
  depthShape,
  jobOptionsSchema,
  type JobStatus,
  jobStatusSchema,
  listShape,
  lookUpSchema,
} from '../api/schemas.js';
import type { Service } from '../service.js';
import { DATA_NOTICE, explained, plainResult, siteDataResult } from './tool-result.js';

/** Under the minute that clients wait for an answer. */
const LONGEST_WAIT_S = 50;
const POLL_MS = 250;
const MOST_ROWS = 200;

const INSTRUCTIONS = `Finds the contact details that businesses publish on their own websites. Nothing is guessed: where best_email is null, email_reason says why. Use find_contacts for a few sites and start_list for more. ${DATA_NOTICE}`;

/** A model sends real booleans, and is best shown no other choice. */
const depth = {
  profile: z
    .boolean()
    .optional()
    .describe(depthShape.profile.description ?? ''),
  thorough: z
    .boolean()
    .optional()
    .describe(depthShape.thorough.description ?? ''),
};
const id = z.string().describe('The id that start_list gave.');

async function statusAfter(
  { jobs }: Service,
  id: string,
  seconds: number,
  signal: AbortSignal,
): Promise<JobStatus> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const status = await jobs.status(id);
    if (!['queued', 'running'].includes(status.state) || Date.now() >= deadline) return status;
    await sleep(POLL_MS, undefined, { signal });
  }
}

export function createMcpServer(service: Service): McpServer {
  const server = new McpServer({ name: 'leadsieve', version: VERSION }, { instructions: INSTRUCTIONS });

  server.registerTool(
    'find_contacts',
    {
      title: "Find a business's contacts",
      description:
        "Reads one business's website and gives its published emails, phones, social profiles and contact form, each email with the page that shows it.",
      inputSchema: lookUpSchema.extend(depth),
      annotations: { readOnlyHint: true, openWorldHint: true },
    },
    (query, { signal }) =>
      explained(service.searches.lookUp(query, signal).then((result) => siteDataResult({ ...result }))),
  );

  server.registerTool(
    'start_list',
    {
      title: 'Start a list',
      description:
        'Starts a search of many businesses, given as either websites or rows, and answers at once with its id. Follow it with list_status.',
      inputSchema: z.strictObject({ ...listShape, title: jobOptionsSchema.shape.title, ...depth }),
      outputSchema: jobStatusSchema.shape,
      annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: true },
    },
    (list) => explained(submitList(service, list).then(plainResult)),
  );

  server.registerTool(
    'list_status',
    {
      title: 'See how far a list is',
      description: 'Gives a list\'s state and counts. The state is "finished" at the end.',
      inputSchema: {
        id,
        wait_seconds: z.int().min(0).max(LONGEST_WAIT_S).default(0).describe('How long to wait for the end.'),
      },
      outputSchema: jobStatusSchema.shape,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ id, wait_seconds }, { signal }) =>
      explained(statusAfter(service, id, wait_seconds, signal).then(plainResult)),
  );

  server.registerTool(
    'list_results',
    {
      title: "Read a list's results",
      description:
        "Gives a list's rows with their results, in the list's order, also while it runs. Go on from next_offset until that is null.",
      inputSchema: {
        id,
        only: z.enum(['with_address', 'without_address']).optional(),
        offset: z.int().min(0).default(0),
        limit: z.int().min(1).max(MOST_ROWS).default(25),
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ id, only, offset, limit }) =>
      explained(
        service.tables.use(id, async (table) => {
          const { rows, matches } = await table.jsonRows({ show: only }, offset, limit);
          return siteDataResult({
            total: matches,
            next_offset: offset + limit < matches ? offset + limit : null,
            rows,
          });
        }),
      ),
  );
  return server;
}
