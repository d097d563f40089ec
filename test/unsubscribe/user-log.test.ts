import { expect, it, vi } from 'vitest';
import { createLog } from '../../src/shared/log.js';
import { UserLog } from '../../src/unsubscribe/user-log.js';

it.each([
  ['23505', '23505'],
  ['news@shop.test', 'no error code'],
  ['', 'no error code'],
])("logs nothing of a library's error but a plain code, given %s", (code, shown) => {
  const log = createLog('off');
  const error = vi.spyOn(log, 'error');
  new UserLog(log, 'id7').failure(Object.assign(new Error('Key (news@shop.test) exists'), { code }));
  expect(error.mock.calls).toEqual([
    [
      `[Unsubscribe] userId=id7 Stopped by an error (${shown}). Check the database and the disk; finished work is kept.`,
    ],
  ]);
});
