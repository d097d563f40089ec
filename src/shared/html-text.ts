import { escapeUTF8 } from 'entities';

/** Text that stays text in an element or in a quoted attribute. */
export function escapeHtml(text: string): string {
  return escapeUTF8(text);
}

/** JSON that cannot end the `<script>` element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
