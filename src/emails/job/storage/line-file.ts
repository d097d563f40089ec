import { closeSync, openSync, readSync, truncateSync, writeSync } from 'node:fs';

const NEWLINE = 0x0a;
/** The system gives a closed file's number to the next one that is opened. */
const CLOSED = -1;
const SCAN_BYTES = 2 ** 20;

/**
 * An append-only file of lines, read by number. Writes are synchronous: once `append` returns, no kill
 * loses the line. A kill can tear only the last line, and that one is dropped on opening.
 */
export class LineFile {
  private descriptor: number;
  /** Where each line starts, and last of all where the next one will. */
  private readonly starts = [0];

  /** A reader sees the lines that are there when it opens, and leaves a torn one to its writer. */
  constructor(
    private readonly path: string,
    mode: 'read' | 'write',
  ) {
    this.descriptor = openSync(path, mode === 'write' ? 'a+' : 'r');
    const size = this.findNewLines();
    if (mode === 'write' && size > this.startOf(this.count)) this.dropTornLine();
  }

  /** Opens a closed file for reading, and sees the lines that it has gained. */
  reopen(): void {
    this.descriptor = openSync(this.path, 'r');
    this.findNewLines();
  }

  get count(): number {
    return this.starts.length - 1;
  }

  /** Adds the lines, or throws and adds none. */
  append(lines: readonly string[]): void {
    let end = this.startOf(this.count);
    const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(''));
    try {
      for (let written = 0; written < bytes.length;) written += writeSync(this.descriptor, bytes, written);
    } catch (error) {
      this.dropTornLine();
      throw error;
    }
    for (const line of lines) this.starts.push((end += Buffer.byteLength(line) + 1));
  }

  read(first: number, most: number): string[] {
    const start = this.startOf(first);
    const bytes = Buffer.allocUnsafe(this.startOf(first + most) - start);
    readSync(this.descriptor, bytes, 0, bytes.length, start);
    return bytes.toString().split('\n').slice(0, -1);
  }

  close(): void {
    if (this.descriptor !== CLOSED) closeSync(this.descriptor);
    this.descriptor = CLOSED;
  }

  /** Gives the size of the file. */
  private findNewLines(): number {
    const chunk = Buffer.allocUnsafe(SCAN_BYTES);
    let position = this.startOf(this.count);
    for (let size; (size = readSync(this.descriptor, chunk, 0, SCAN_BYTES, position)) > 0; position += size) {
      const bytes = chunk.subarray(0, size);
      for (let at = bytes.indexOf(NEWLINE); at !== -1; at = bytes.indexOf(NEWLINE, at + 1)) {
        this.starts.push(position + at + 1);
      }
    }
    return position;
  }

  /** By path, since Windows refuses to truncate through a descriptor that appends. */
  private dropTornLine(): void {
    truncateSync(this.path, this.startOf(this.count));
  }

  private startOf(line: number): number {
    return this.starts[Math.min(line, this.count)] ?? 0;
  }
}
