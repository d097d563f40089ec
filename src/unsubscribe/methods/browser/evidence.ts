import { findConfirmation, findFarewell, findSavedNotice } from './confirmation.js';
import { planStep } from './plan.js';
import type { Survey } from './survey.js';
import { leaves } from './wording.js';

/** The sentence by which a page's frames show that the list has been left. */
export function findEvidence(
  surveys: Survey[],
  listNames: readonly string[],
  textAtOptOut?: string,
): string | undefined {
  const text = surveys.map((survey) => survey.text).join('\n');
  const confirmation = findConfirmation(text);
  if (confirmation) return confirmation;
  if (textAtOptOut !== undefined) {
    const before = new Set(textAtOptOut.split('\n'));
    const newLines = text.split('\n').filter((line) => !before.has(line));
    return findSavedNotice(newLines.join('\n'));
  }
  // Beside a button that leaves the list, a farewell only says what the button would do.
  const waitsForClick = surveys
    .flatMap((survey) => planStep(survey, listNames) ?? [])
    .some(({ isWide, press, optsOut }) => !isWide && press.kind === 'button' && (leaves(press) || !optsOut));
  return waitsForClick ? undefined : findFarewell(text);
}
