import { Tokenizer } from 'htmlparser2';
import { type Tag, tagNamed } from './tags.ts';

const blankAttributes = () => ({
  style: '',
  class: '',
  id: '',
  href: '',
  alt: '',
  type: '',
  color: '',
  bgcolor: '',
  background: '',
  hidden: '',
});
export type Attributes = ReturnType<typeof blankAttributes>;
const WANTED = new Map(Object.keys(blankAttributes()).map((name) => [name, name as keyof Attributes]));

export interface HtmlVisitor {
  open(name: string, tag: Tag, attributes: Attributes): void;
  close(): void;
  text(text: string): void;
}

/**
 * Reports balanced elements and decoded text. htmlparser2's own `Parser` searches and shifts its stack
 * at every tag, which is quadratic in the depth, so this keeps a counted stack over its tokenizer.
 */
export function walkHtml(html: string, visitor: HtmlVisitor): void {
  const stack: string[] = [];
  const openCount = new Map<string, number>();
  let text = '';
  let name = '';
  let attributes = blankAttributes();
  let attribute: keyof Attributes | undefined;

  function flushText(): void {
    if (text) visitor.text(text);
    text = '';
  }

  function pop(): string {
    const closed = stack.pop() ?? '';
    openCount.set(closed, (openCount.get(closed) ?? 1) - 1);
    visitor.close();
    return closed;
  }

  function open(): void {
    const tag = tagNamed(name);
    while (tag.ends.includes(stack[stack.length - 1] ?? '')) pop();
    visitor.open(name, tag, attributes);
    stack.push(name);
    openCount.set(name, (openCount.get(name) ?? 0) + 1);
    if (tag.empty) pop();
  }

  const ignore = () => {};
  const tokenizer = new Tokenizer(
    {},
    {
      ontext(start, end) {
        text += html.slice(start, end);
      },
      ontextentity(point) {
        text += String.fromCodePoint(point);
      },
      onopentagname(start, end) {
        flushText();
        name = html.slice(start, end).toLowerCase();
        attributes = blankAttributes();
      },
      onattribname(start, end) {
        attribute = WANTED.get(html.slice(start, end).toLowerCase());
        // HTML 13.2.5.33: the first of two attributes with one name counts.
        if (attribute && attributes[attribute]) attribute = undefined;
        if (attribute === 'hidden') attributes.hidden = 'hidden';
      },
      onattribdata(start, end) {
        if (attribute) attributes[attribute] += html.slice(start, end);
      },
      onattribentity(point) {
        if (attribute) attributes[attribute] += String.fromCodePoint(point);
      },
      onopentagend: open,
      onselfclosingtag: open,
      onclosetag(start, end) {
        flushText();
        const closing = html.slice(start, end).toLowerCase();
        if (openCount.get(closing)) while (pop() !== closing);
      },
      onend() {
        flushText();
        while (stack.length > 0) pop();
      },
      onattribend: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
