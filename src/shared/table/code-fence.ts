const FENCE = /^ {0,3}(?:```|~~~)/;
const FENCE_CHARACTERS = 6;
/** A CSV cell may hold a fence too, but only after a quote. */
const FIRST_FENCE = /^(?:[^"\n]*\n)*? {0,3}(?:```|~~~).*\r?\n/;

/** What follows the opening of a Markdown code fence, as in a list that was copied from a chat. */
export function afterFence(start: string): string | undefined {
  const opening = FIRST_FENCE.exec(start)?.[0];
  return opening && start.slice(opening.length);
}

/** The text inside all code fences. Other lines are left empty, so that messages name the right line. */
export async function* fencedText(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let [isInside, isKept, isLineStart] = [false, false, true];
  const keep = (piece: string): string => {
    if (isLineStart) {
      const isFence = FENCE.test(piece);
      if (isFence) isInside = !isInside;
      isKept = isInside && !isFence;
    }
    isLineStart = piece.endsWith('\n');
    return isKept ? piece : isLineStart ? '\n' : '';
  };

  let undecided = '';
  for await (const text of texts) {
    const pieces = (undecided + text).split(/(?<=\n)/);
    const last = pieces.at(-1) ?? '';
    undecided = last.length < FENCE_CHARACTERS && !last.endsWith('\n') ? (pieces.pop() ?? '') : '';
    yield pieces.map(keep).join('');
  }
  yield keep(undecided);
}
