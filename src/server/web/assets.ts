import type { OpenAPIHono } from '@hono/zod-openapi';
import { etag } from 'hono/etag';
import { TABLE_STYLE } from '../../emails/io/report/table/table-style.js';
import { browserModules } from '../../shared/page/browser-modules.js';
import { THEME } from '../../shared/page/theme.js';
import { APP_STYLE } from './app-style.js';
import { LOGO, SCRIPT_ENTRY } from './frame.js';

/** Serves the app's script and all that it imports. They are read once, so no request names a file. */
export function addAssets(app: OpenAPIHono): void {
  const add = (path: string, type: string, content: string | Promise<string>): void => {
    const headers = { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-cache' };
    app.get(`/assets/${path}`, etag(), async (c) => c.body(String(await content), 200, headers));
  };
  add('style.css', 'text/css', THEME + TABLE_STYLE + APP_STYLE);
  add('logo.svg', 'image/svg+xml', LOGO);
  for (const [path, code] of browserModules(SCRIPT_ENTRY)) add(path, 'text/javascript', code);
}
