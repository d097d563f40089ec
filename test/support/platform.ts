import { onTestFinished } from 'vitest';

/** Makes `process.platform` name another system until the test ends. */
export function pretendPlatform(value: NodeJS.Platform) {
  const real = Object.getOwnPropertyDescriptor(process, 'platform')!;
  Object.defineProperty(process, 'platform', { ...real, value });
  onTestFinished(() => void Object.defineProperty(process, 'platform', real));
}
