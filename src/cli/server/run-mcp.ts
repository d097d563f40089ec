import { finished } from 'node:stream/promises';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createMcpServer } from '../../server/mcp/tools.js';
import { serviceOptionsSchema } from '../../server/options.js';
import { openService } from '../../server/service.js';
import { createLog } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import type { Flags } from '../common-flags.js';

/** `leadsieve mcp`: runs until its client closes standard input. Standard output carries nothing but the protocol. */
export async function runMcp(flags: Flags, signal: AbortSignal): Promise<void> {
  const options = parseOptions(serviceOptionsSchema, flags);
  const service = await openService(options, createLog(options.logLevel ?? 'warning'));
  const server = createMcpServer(service);
  try {
    await service.jobs.restore();
    await server.connect(new StdioServerTransport());
    await finished(process.stdin, { signal });
  } finally {
    await server.close();
    await service.close();
  }
}
