export const CONTROL_ATTRIBUTE = 'data-leadsieve-control';

export interface Control {
  id: number;
  kind: 'button' | 'link' | 'checkbox' | 'radio' | 'option' | 'email';
  label: string;
  /** Its name in the form, which is English on a page in any language. */
  name?: string;
  /** Ticked, chosen or filled in. */
  isSet: boolean;
  /** Its index in `Survey.forms`. */
  form: number;
}

export interface Survey {
  text: string;
  controls: Control[];
  /** It has a script or a timed redirect. */
  mayActAlone?: boolean;
  /** The page's forms, and last whatever stands outside them all. */
  forms: { text: string; isSensitive: boolean }[];
}

/** Lists what a person would see and could use. It runs inside the page, so it may use nothing from this module. */
export function surveyPage(attribute: string): Survey {
  const MOST = 1000;
  const SENSITIVE = /password|passwd|\bcc-|card.?(num|no\b|holder)|credit.?card|\bcv[cv]\b|\biban\b|payment/i;
  const COOKIE_BANNER = ':is([id*=cookie i], [class*=cookie i], [id*=onetrust i]):not(html, body)';
  const forms = [...document.querySelectorAll('form')];
  const formOf = (element: Element): number => {
    const form = (element as HTMLInputElement).form ?? element.closest('form');
    return form ? forms.indexOf(form) : forms.length;
  };
  const isClipped = (box: Element | null): boolean =>
    box !== null &&
    box !== document.body &&
    ((Math.min(box.clientWidth, box.clientHeight) <= 2 && getComputedStyle(box).overflow === 'hidden') ||
      isClipped(box.parentElement));
  // A honeypot is rendered, but off the screen, clipped away or transparent.
  const isSeen = (element: Element): boolean => {
    const box = element.getBoundingClientRect();
    const isOnPage = box.width > 2 && box.height > 2 && box.right + scrollX > 0 && box.bottom + scrollY > 0;
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return isOnPage && isShown && !isClipped(element.parentElement) && !element.closest('[aria-hidden=true]');
  };
  const describe = (element: Element): string =>
    ['type', 'name', 'id', 'autocomplete', 'placeholder', 'title']
      .map((name) => element.getAttribute(name))
      .join(' ');
  const kindOf = (element: HTMLElement): Control['kind'] | undefined => {
    if (element.matches('[type=checkbox], [role=checkbox], [role=switch]')) return 'checkbox';
    if (element.matches('[type=radio]')) return 'radio';
    if (element.matches('button, [type=submit], [type=button], [type=image], [role=button]')) return 'button';
    if (element.matches('a')) return 'link';
    return /e-?mail/i.test(describe(element)) && element.tabIndex >= 0 ? 'email' : undefined;
  };
  // Boxes that share a parent must not share its words: one "unsubscribe" among them would get all ticked.
  const wordsBeside = (choice: Element): string | undefined => {
    const CHOICE = '[type=checkbox], [type=radio], [role=checkbox], [role=switch]';
    if (choice.parentElement?.querySelectorAll(CHOICE).length === 1) return choice.parentElement.innerText;
    let words = '';
    for (let node = choice.nextSibling; node; node = node.nextSibling) {
      if (node instanceof Element && node.matches(`${CHOICE}, br, p, div, button`)) break;
      words += node.textContent ?? '';
    }
    return words;
  };

  const controls: Control[] = [];
  const candidates = document.querySelectorAll<HTMLElement>(
    'a, button, input:not([type=hidden]), [role=button], [role=checkbox], [role=switch]',
  );
  for (const [id, element] of [...candidates].slice(0, MOST).entries()) {
    element.setAttribute(attribute, String(id));
    const kind = kindOf(element);
    const input = element instanceof HTMLInputElement ? element : undefined;
    const isChoice = kind === 'checkbox' || kind === 'radio';
    // A styled switch hides its input and shows its label.
    const labels = isChoice ? [...(input?.labels ?? [])] : [];
    if (!kind || ![element, ...labels].some(isSeen) || element.closest(COOKIE_BANNER)) continue;
    // What it opens must appear in this page.
    element.removeAttribute('target');
    const wordings = [
      labels.map((label) => label.innerText).join(' '),
      element.innerText,
      element.getAttribute('aria-label'),
      isChoice ? wordsBeside(element) : input?.value || input?.alt,
    ];
    const isTicked = input?.checked ?? element.getAttribute('aria-checked') === 'true';
    const label = wordings.find((wording) => wording?.trim())?.slice(0, 200) ?? '';
    controls.push({
      id,
      kind,
      label,
      name: isChoice ? input?.name : undefined,
      isSet: isChoice ? isTicked : Boolean(input?.value),
      form: formOf(element),
    });
  }

  const menus = [...document.querySelectorAll('select')].filter(isSeen);
  for (const [index, option] of menus
    .flatMap((menu) => [...menu.options])
    .slice(0, MOST)
    .entries()) {
    const [id, label] = [MOST + index, option.label.slice(0, 200)];
    option.setAttribute(attribute, String(id));
    if (!option.matches(':disabled'))
      controls.push({ id, kind: 'option', label, isSet: option.selected, form: formOf(option) });
  }

  const sensitiveForms = [
    ...document.querySelectorAll('input:not([type=checkbox], [type=radio], [type=hidden]), iframe'),
  ]
    .filter((element) => SENSITIVE.test(describe(element)))
    .filter((element) => element.closest('form') ?? isSeen(element))
    .map(formOf);
  const text = (document.body as HTMLElement | null)?.innerText.slice(0, 50_000) ?? '';
  const texts = [...forms.map((form) => String(form.innerText).slice(0, 5000)), text];
  return {
    text,
    controls,
    mayActAlone: document.querySelector('script, meta[http-equiv=refresh i], body[onload]') !== null,
    forms: texts.map((each, index) => ({ text: each, isSensitive: sensitiveForms.includes(index) })),
  };
}
