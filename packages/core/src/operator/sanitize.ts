import { unescape as percentDecode } from 'node:querystring';
import sanitizeHtml from 'sanitize-html';

// The parser's work for a tag grows with its depth, and browsers stop nesting near here too.
const MAX_DEPTH = 512;
const MAX_IMAGE_CHARACTERS = 12 * 1024 * 1024;

const TAGS = [
  ...sanitizeHtml.defaults.allowedTags,
  'body',
  'img',
  'style',
  'font',
  'center',
  'del',
  'ins',
  'strike',
  'big',
];
const LAYOUT =
  'style class id dir lang title align valign width height bgcolor color face size border colspan rowspan cellpadding cellspacing role';

const HEAD = `<!doctype html><html><head><meta charset="utf-8"><title>Mail</title><style>
html{background:#fff;color:#1c1d1f}body{margin:16px;font:15px/1.5 system-ui,sans-serif;overflow-wrap:break-word}
img{max-width:100%}pre{white-space:pre-wrap}</style></head><body>`;

class TooDeep extends Error {}

/** Makes the rules that would fetch invalid. The page's Content-Security-Policy is what stops disguised ones. */
const withoutFetches = (css: string) =>
  css.replace(/@import|(?:url|image-set)\(/gi, (word) => `${word[0]}-off-${word.slice(1)}`);

function sanitize(html: string, images: Map<string, string>): string {
  let depth = 0;
  let room = MAX_IMAGE_CHARACTERS;
  function imageSource(source = ''): string | undefined {
    const url = /^cid:/i.test(source) ? images.get(percentDecode(source.slice(4))) : source;
    if (!url || !/^data:image\/(png|jpeg|gif|webp|avif)[;,]/i.test(url) || url.length > room) return undefined;
    room -= url.length;
    return url;
  }

  const clean = sanitizeHtml(html, {
    allowedTags: TAGS,
    // For `style`, which mail cannot do without. It reaches nothing outside its own frame.
    allowVulnerableTags: true,
    nonTextTags: ['script', 'title', 'textarea', 'option', 'xmp', 'svg', 'math'],
    allowedAttributes: { '*': LAYOUT.split(' '), a: ['href', 'target', 'rel'], img: ['src', 'alt'] },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    allowedSchemesByTag: { img: ['data'] },
    parseStyleAttributes: false,
    onOpenTag() {
      if (++depth > MAX_DEPTH) throw new TooDeep();
    },
    onCloseTag: () => void depth--,
    transformTags: {
      '*'(tagName, { src, href = '', style, ...attribs }) {
        if (style) attribs.style = withoutFetches(style);
        const image = tagName === 'img' && imageSource(src);
        if (image) attribs.src = image;
        // A relative link would lead into the dashboard.
        if (/^\s*(https?:\/\/|mailto:|tel:)/i.test(href)) {
          Object.assign(attribs, { href, target: '_blank', rel: 'noopener noreferrer' });
        }
        return { tagName, attribs };
      },
    },
  });
  return clean.replace(/<style[^>]*>.*?<\/style>/gs, withoutFetches);
}

export function mailPage({ html, text }: { html: string | null; text: string }, images: Map<string, string>) {
  try {
    if (html) return Buffer.from(HEAD + sanitize(html, images));
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
  }
  // In slices and outside the heap, which a large mail full of brackets would outgrow.
  const escaped = Array.from(text.matchAll(/.{1,65536}/gsu), ([slice]) =>
    Buffer.from(slice.replaceAll('&', '&amp;').replaceAll('<', '&lt;')),
  );
  return Buffer.concat([Buffer.from(`${HEAD}<pre>`), ...escaped, Buffer.from('</pre>')]);
}
