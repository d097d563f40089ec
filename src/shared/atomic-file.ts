import { open } from 'node:fs/promises';
import { removeFile, replaceFile } from './busy-file.js';

/** Replaces a small file whole or not at all. One writer at a time: the draft's name is fixed, so a kill leaves no litter. */
export async function writeFileAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const draftPath = `${path}.draft`;
  try {
    const draft = await open(draftPath, 'w');
    try {
      await draft.writeFile(content);
      await draft.sync();
    } finally {
      await draft.close();
    }
    await replaceFile(draftPath, path);
  } catch (error) {
    await removeFile(draftPath);
    throw error;
  }
}
