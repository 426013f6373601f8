/** Decimal digits of other scripts, and full-width digits, letters, colon and hyphen. */
const FOREIGN =
  /[\uff0d\uff10-\uff1a\uff21-\uff3a\uff41-\uff5a\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef\u0a66-\u0a6f\u0ae6-\u0aef\u0b66-\u0b6f\u0be6-\u0bef\u0c66-\u0c6f\u0ce6-\u0cef\u0d66-\u0d6f\u0e50-\u0e59\u0ed0-\u0ed9\u0f20-\u0f29\u1040-\u1049\u17e0-\u17e9]/g;

/** Rewrites digits and full-width characters as ASCII. Every character keeps its position. */
export function foldDigits(text: string): string {
  return text.replace(FOREIGN, (character) => {
    const point = character.charCodeAt(0);
    if (point > 0xff00) return String.fromCharCode(point - 0xfee0);
    // The Indic scripts put zero at xxx6, the others at xxx0.
    return String((point & 0xf) - (point >= 0x966 && point <= 0xd6f ? 6 : 0));
  });
}

/** Joiners stay where they follow a letter of a script that needs them, or an emoji. */
const INVISIBLE =
  /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\u034f|[\u200c\u200d](?<=\p{Nd}.)|[\u200c\u200d](?<![\ufe0f\u0600-\u0dff\u2600-\u27bf\u{10000}-\u{1ffff}].)/gu;

/** Removes characters that take no room, which senders put inside codes and use as padding. */
export function dropInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}
