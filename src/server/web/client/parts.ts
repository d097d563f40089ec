import { type Child, element, present } from '../../../shared/page/element.js';

const TOAST_MS = 4000;
let toastTimer: number | undefined;

/** Names the screen, in the page and in the browser's tab. */
export function heading(title: string, lead: Child, ...beside: Child[]): HTMLElement {
  document.title = `${title} · leadsieve`;
  const words = element('div', '', element('h1', '', title), element('p', '', lead));
  return element('div', 'heading', words, ...beside);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return element('label', 'field', label, control);
}

export function menu(
  name: string,
  options: [value: string, label: string][],
  chosen = '',
): HTMLSelectElement {
  const items = options.map(([value, label]) =>
    element('option', { value, selected: value === chosen }, label),
  );
  return element('select', { name }, ...items);
}

/** A tick box, or with a `value` a radio button. */
export function choice(
  input: { name: string; value?: string; checked?: boolean },
  label: string,
  hint?: string,
): HTMLElement {
  return element(
    'label',
    'choice',
    element('input', { type: input.value === undefined ? 'checkbox' : 'radio', ...input }),
    element('span', '', label),
    hint && element('span', 'quiet', hint),
  );
}

/** A form's filled controls by name. A ticked box has the value `on`. */
export type Values = Record<string, string | undefined>;

export function valuesOf(form: HTMLFormElement): Values {
  const values: Values = {};
  new FormData(form).forEach((value, name) => typeof value === 'string' && (values[name] = value.trim()));
  return values;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...present(children));
}

/** Says briefly what was done. */
export function toast(text: string): void {
  const place = document.getElementById('toast');
  place?.replaceChildren(text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => place?.replaceChildren(), TOAST_MS);
}

/** The place where a screen says what went wrong. */
export class Problem {
  readonly element = element('p', { class: 'problem', role: 'alert' });

  /** Runs a task, and shows its error until a later one succeeds. */
  async attempt<T>(task: () => Promise<T>): Promise<T | undefined> {
    try {
      const result = await task();
      this.show('');
      return result;
    } catch (error) {
      const { name, message } = error as Error;
      if (name !== 'AbortError') this.show(message);
      return undefined;
    }
  }

  /** A handler for a click or a form. Its button is busy until the task is done, and keeps the focus. */
  handler(task: () => Promise<unknown>): (event: Event) => Promise<void> {
    return async (event) => {
      event.preventDefault();
      const button = event instanceof SubmitEvent ? event.submitter : event.currentTarget;
      if (!(button instanceof HTMLElement) || button.ariaDisabled) return;
      button.ariaDisabled = 'true';
      await this.attempt(task);
      button.ariaDisabled = null;
      if (this.element.textContent) this.element.scrollIntoView({ block: 'nearest' });
    };
  }

  private show(text: string): void {
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}

/** Opens a dialog. Escape and `closeButton` close it, and the focus goes back to where it was. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const dialog: HTMLDialogElement = element(
    'dialog',
    { class: 'card', 'aria-labelledby': 'dialog-title', onclose: () => dialog.remove() },
    element('div', 'panel', element('h2', { id: 'dialog-title' }, title), ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeButton(label: string): HTMLElement {
  const button: HTMLElement = element(
    'button',
    { type: 'button', onclick: () => button.closest('dialog')?.close() },
    label,
  );
  return button;
}
