/** A colour as 0xRRGGBB, or one of the two values below. */
export type Colour = number;
export const TRANSPARENT = -1;
export const UNKNOWN = -2;

/** What some CSS declarations say about whether, and how loudly, text shows. */
export interface Look {
  /** Removed, clipped away or off screen, with all that is inside. */
  gone?: boolean;
  /** `gone` by an `!important` rule, which a later rule does not undo. */
  forcedGone?: boolean;
  invisible?: boolean;
  fontPx?: number;
  fontScale?: number;
  colour?: Colour;
  background?: Colour;
  emphasised?: boolean;
  preformatted?: boolean;
  inline?: boolean;
}

const DECLARATION =
  /(?:^|;)\s{0,80}(display|visibility|opacity|font(?:-size|-weight|-family)?|color|background(?:-color|-image)?|(?:max-)?(?:height|width)|overflow(?:-[xy])?|left|right|top|text-indent|margin-(?:left|top)|clip(?:-path)?|transform|letter-spacing|white-space)\s{0,80}:([^;]*)/g;
const MAX_STYLE = 8192;
const NAMED: Record<string, Colour> = {
  white: 0xffffff,
  black: 0,
  red: 0xff0000,
  blue: 0xff,
  transparent: TRANSPARENT,
};
const PX_PER_UNIT: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  rem: 16,
  em: 16,
  vw: 10,
  vh: 10,
  in: 96,
  cm: 38,
  mm: 4,
};

export function readLook(style: string): Look {
  const look: Look = {};
  const declarations = style
    .slice(0, MAX_STYLE)
    .toLowerCase()
    .replace(/\/\*.*?(?:\*\/|$)/gs, '');
  let collapsed = false;
  let clipped = false;
  let away = false;
  DECLARATION.lastIndex = 0;
  for (let match = DECLARATION.exec(declarations); match; match = DECLARATION.exec(declarations)) {
    const [, property = '', written = ''] = match;
    const bang = written.indexOf('!');
    const value = (bang < 0 ? written : written.slice(0, bang)).trim();
    switch (property) {
      case 'display':
        look.gone = value === 'none';
        look.inline = value.startsWith('inline') || value === 'table-cell';
        if (look.gone && bang >= 0) look.forcedGone = true;
        break;
      case 'visibility':
        look.invisible = value === 'hidden' || value === 'collapse';
        break;
      case 'opacity':
        away ||= Number.parseFloat(value) <= 0.05;
        break;
      case 'font':
      case 'font-size':
        readFontSize(look, property === 'font' ? (/(?:^|\s)(0|[\d.]{1,8}[a-z%]+)/.exec(value)?.[1] ?? '') : value);
        break;
      case 'font-weight':
      case 'font-family':
        if (/^(?:bold|[6-9]00)|mono|courier/.test(value)) look.emphasised = true;
        break;
      case 'letter-spacing':
        if (pixels(value) >= 2) look.emphasised = true;
        break;
      case 'white-space':
        look.preformatted = value.startsWith('pre');
        break;
      case 'color':
        if (value !== 'inherit') look.colour = readColour(value);
        break;
      case 'background':
      case 'background-color':
      case 'background-image':
        if (value !== 'none' && look.background !== UNKNOWN) look.background = readColour(value);
        break;
      case 'clip':
      case 'clip-path':
      case 'transform':
        away ||= /^(?:rect\((?:[01](?:px)?[ ,]{0,3}){4}\)|inset\((?:50|100)%\)|circle\(0\)|scale[xy]?\(0\))/.test(
          value,
        );
        break;
      default:
        if (property.startsWith('overflow')) clipped ||= value === 'hidden' || value === 'clip';
        else if (property.endsWith('height') || property.endsWith('width')) collapsed ||= pixels(value) <= 1;
        else away ||= pixels(value) <= -500;
    }
  }
  if (away || (collapsed && clipped)) look.gone = true;
  return look;
}

function pixels(value: string): number {
  const [, amount, unit = ''] = /^(-?[\d.]+)([a-z%]*)$/.exec(value) ?? [];
  return Number(amount) === 0 ? 0 : Number(amount) * (PX_PER_UNIT[unit] ?? Number.NaN);
}

function readFontSize(look: Look, value: string): void {
  if (value === '' || value === 'inherit') return;
  if (value.endsWith('%')) look.fontScale = Number.parseFloat(value) / 100;
  else if (/\dem$/.test(value)) look.fontScale = Number.parseFloat(value);
  else look.fontPx = Number.isNaN(pixels(value)) ? 16 : pixels(value);
}

export function readColour(value: string): Colour {
  const hex = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(value)?.[1];
  if (hex) return Number.parseInt(hex.length === 3 ? hex.replace(/./g, '$&$&') : hex, 16);
  const channels = /^rgba?\(([\d\s.,/]+)\)$/.exec(value)?.[1]?.match(/[\d.]+/g);
  if (!channels) return Object.hasOwn(NAMED, value) ? (NAMED[value] ?? UNKNOWN) : UNKNOWN;
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels.map(Number);
  if (alpha <= 0.05) return TRANSPARENT;
  return alpha < 1 ? UNKNOWN : ((red & 255) << 16) | ((green & 255) << 8) | (blue & 255);
}

/** Whether text of one colour cannot be made out on the other. */
export function blendsIn(colour: Colour, background: Colour): boolean {
  // Transparent letters over an image or gradient may be cut out of it.
  if (colour === UNKNOWN || background === UNKNOWN) return false;
  const apart = (shift: number) => Math.abs(((colour >> shift) & 255) - ((background >> shift) & 255));
  return colour === TRANSPARENT || apart(0) + apart(8) + apart(16) <= 18;
}
