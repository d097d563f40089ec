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
  // Beside a button that leaves the list, a farewell only says what the button would do.
  const buttons = surveys
    .flatMap((survey) => planStep(survey, listNames) ?? [])
    .filter(({ press }) => press.kind === 'button');
  if (textAtOptOut === undefined) {
    const waitsForClick = buttons.some(
      ({ isWide, press, optsOut }) => !isWide && (leaves(press) || !optsOut),
    );
    return waitsForClick ? undefined : findFarewell(text, false);
  }
  const before = new Set(textAtOptOut.split('\n'));
  const added = text
    .split('\n')
    .filter((line) => !before.has(line))
    .join('\n');
  return findSavedNotice(added) ?? (buttons.length > 0 ? undefined : findFarewell(added, true));
}
