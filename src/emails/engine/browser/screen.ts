import type { CDPSession } from 'playwright';

export const SCREEN = { width: 1280, height: 720 };
const SCALE = 1 / 40;

/** A page is laid out for a laptop, and drawn small, since nobody looks at the pixels. */
export async function drawAsThumbnail(devtools: CDPSession): Promise<void> {
  const { width, height } = SCREEN;
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    screenWidth: width,
    screenHeight: height,
    deviceScaleFactor: 1,
    mobile: false,
    scale: SCALE,
    dontSetVisibleSize: true,
  });
  // A Chromium that has dropped this deprecated call only draws more.
  await devtools
    .send('Emulation.setVisibleSize', { width: width * SCALE, height: height * SCALE })
    .catch(() => undefined);
}
