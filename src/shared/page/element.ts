// Runs in the browser. Text reaches the document only through `append`, never as markup.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>;

export const present = (children: Child[]): (Node | string)[] =>
  children.filter((child): child is Node | string => Boolean(child));

/** `element('a', { href, onclick }, 'text')`. A string in place of the attributes is the class. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  const given = typeof attributes === 'string' ? { class: attributes || undefined } : attributes;
  for (const [name, value] of Object.entries(given)) {
    if (typeof value === 'function') made.addEventListener(name.slice('on'.length), value);
    else if (value !== undefined && value !== false)
      made.setAttribute(name, value === true ? '' : `${value}`);
  }
  made.append(...present(children));
  return made;
}

/** A link to another site, or plain text where the address is not a web address. */
export function outsideLink(url: string, text = url.replace(/^https?:\/\/(?:www\.)?|\/$/gi, '')): Child {
  if (!/^https?:\/\//i.test(url)) return url;
  return element('a', { href: url, target: '_blank', rel: 'noopener noreferrer' }, text);
}
