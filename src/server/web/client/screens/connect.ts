import { type Child, element } from '../../../../shared/page/element.js';
import { heading } from '../parts.js';

function recipe(title: string, lead: string, code: string): HTMLElement {
  return element(
    'section',
    'card panel',
    element('div', '', element('h2', '', title), element('p', 'quiet', lead)),
    element('pre', '', code),
  );
}

export function connectScreen(): Child[] {
  const { origin } = location;
  const job = [
    `curl -F file=@leads.csv ${origin}/v1/jobs`,
    `curl ${origin}/v1/jobs/ID`,
    `curl -o found.csv "${origin}/v1/jobs/ID/results?format=csv"`,
  ];
  const schema = element('a', { class: 'button', href: '/openapi.json' }, 'OpenAPI description');
  return [
    heading(
      'API and AI agents',
      'n8n, Make, Clay, Google Sheets and AI agents can call this server.',
      schema,
    ),
    recipe(
      'Look up one site',
      'The answer is one JSON object.',
      `curl "${origin}/v1/lookup?website=acme.example"`,
    ),
    recipe(
      'Run a list',
      'Send it, ask until its state is "finished", and fetch the results.',
      job.join('\n'),
    ),
    recipe('Connect an AI agent', 'Give this address to any MCP client.', `${origin}/mcp`),
    element(
      'p',
      'quiet',
      'A tool in the cloud needs this server at a public address, with a token. It sends that in the header "Authorization: Bearer TOKEN".',
    ),
  ];
}
