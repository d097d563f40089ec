import { isTag } from 'domhandler';
import type { EmailDetail } from '../../../result/email-detail.js';
import type { Tie } from './business.js';
import type { Candidate } from './candidates.js';
import { domainOf } from './address.js';
import type { Doubt } from './doubts.js';
import { grade } from './grading.js';
import type { PageView } from './page-view.js';
import { footerRoleOf } from './rules/footer.js';
import { isMisspeltProvider } from './rules/free-mail.js';
import { lookAlikeKind } from './rules/look-alikes.js';
import { thirdPartyOf } from './rules/third-parties.js';

export type Verdict =
  | { kind: 'kept'; detail: EmailDetail; offset: number | undefined }
  | { kind: 'others' | 'dropped'; reason: string };

const SNIPPET_REACH = 60;
const EXAMPLE_LEAD =
  /(?:\be\.? ?g\.?|\bexample|\bsuch as|(?<!(?:you|['’]d|would) )\blike|\bformat|\bz\. ?b\.|\bbeispiel|\bex\.|\bexemple|\besempio|\bejemplo|\bbijv\.|\bnp\.|например|例)[\s:：,)(]{0,3}$/i;

/** The made-up number and street that a template prints beside its made-up address. */
const DUMMY_DETAILS = /\b123\W{1,2}456\W?7890?\b|\b123 (?:street name|anywhere st|demo st|fake st|your st)/i;
const DUMMY_REACH = 100;

function isExample(text: string, offset: number, tie: Tie): boolean {
  const lead = text.slice(Math.max(0, offset - 20), offset);
  // A business may well write "e.g." before its own address, but does not head it "Example".
  if (tie !== 'free_mail' && tie !== 'other_domain')
    return /(?:^|\n)(?:example|beispiel|exemple): $/i.test(lead);
  if (EXAMPLE_LEAD.test(lead)) return true;
  const around = text.slice(Math.max(0, offset - DUMMY_REACH), offset + DUMMY_REACH);
  return tie === 'other_domain' && DUMMY_DETAILS.test(around);
}

/** Where a candidate stands in the visible text. Data for machines stands nowhere. */
function placeOf({ node, offset, method }: Candidate, { visible }: PageView): number | undefined {
  const isData = isTag(node) && (node.name === 'meta' || method === 'json_ld' || method === 'script_data');
  return offset ?? (isData ? undefined : visible.offsetOf(node));
}

function snippetAt(text: string, offset: number, length: number): string {
  const [start, end] = [Math.max(0, offset - SNIPPET_REACH), offset + length + SNIPPET_REACH];
  const words = text.slice(start, end).split(/[\s\p{Cc}]+/u);
  // The first and last words may be cut.
  return words
    .slice(start > 0 ? 1 : 0, end < text.length ? -1 : undefined)
    .join(' ')
    .trim();
}

/** Decides whether a candidate is the business's address, someone else's, or none. */
export function judge(candidate: Candidate, view: PageView): Verdict {
  const { text: email, node, method } = candidate;
  const { business, visible, visibility } = view;
  const flaw = candidate.flaw ?? lookAlikeKind(email, business);
  if (flaw) return { kind: 'dropped', reason: flaw };
  const offset = placeOf(candidate, view);
  if (offset !== undefined && visibility.isConcealed(node)) return { kind: 'dropped', reason: 'hidden' };

  if (business.isPlatforms(email)) return { kind: 'others', reason: 'platform' };
  const tie = business.tieOf(email);
  if (offset !== undefined && isExample(visible.text, offset, tie))
    return { kind: 'dropped', reason: 'placeholder' };
  const doubts: Doubt[] = candidate.doubt ? [candidate.doubt] : [];
  if (tie !== 'own_domain' && isMisspeltProvider(domainOf(email))) doubts.push('misspelt_provider');
  if (tie === 'free_mail' || tie === 'other_domain') {
    if (candidate.ownDomainOnly) return { kind: 'dropped', reason: 'not_shown' };
    const party = candidate.thirdParty ?? thirdPartyOf(email, node, view, offset);
    if (party) return { kind: 'others', reason: party };
    const role = offset === undefined ? undefined : footerRoleOf(email, node, offset, view);
    if (role === 'credit') return { kind: 'others', reason: 'designer' };
    if (role && role !== 'contact') doubts.push(role);
  }
  const snippet = (offset !== undefined && snippetAt(visible.text, offset, email.length)) || email;
  return {
    kind: 'kept',
    detail: { email, url: view.page.url, method, snippet, ...grade(candidate, business, doubts) },
    offset,
  };
}
