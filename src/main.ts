#!/usr/bin/env node
import { exitWhenFlushed, reportFailure, reportStrayError } from './cli/exit.js';
import { createProgram } from './cli/program.js';

// A reader that has gone, as after `| head`, is no fault.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
// A limit on file size must end in an error, as a full disk does. A library's exit hook would make it a kill.
process.on('SIGXFSZ', () => undefined);
process.on('unhandledRejection', reportStrayError);

await createProgram().parseAsync().catch(reportFailure);
await exitWhenFlushed();
