import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { inlineScript } from '../../../src/shared/page/browser-modules.js';
import { reportShell } from '../../../src/shared/page/report-shell.js';

test('the title stays text, and the policy names the script as a browser reads it', async () => {
  const { start, end } = await reportShell({ title: '</title><b>', style: '', script: 'one();\r\ntwo();' });
  expect(start).toContain('<title>&lt;/title&gt;&lt;b&gt;</title>');
  expect(start).toContain(createHash('sha256').update('one();\ntwo();').digest('base64'));
  expect(end).toContain('>one();\ntwo();</script>');
});

test('a module and its imports run as one script', () => {
  const script = inlineScript('shared/page/element.js');
  expect(new Function(`${script}; return present(['a', false, null])`)()).toEqual(['a']);
});
