/** Decimal digits of other scripts, and the full-width forms of ASCII. */
const FOREIGN =
  /[\uff01-\uff5e\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef\u0a66-\u0a6f\u0ae6-\u0aef\u0b66-\u0b6f\u0be6-\u0bef\u0c66-\u0c6f\u0ce6-\u0cef\u0d66-\u0d6f\u0e50-\u0e59\u0ed0-\u0ed9\u0f20-\u0f29\u1040-\u1049\u17e0-\u17e9]/g;

/** Rewrites digits and full-width characters as ASCII. Every character keeps its position. */
export function foldDigits(text: string): string {
  return text.replace(FOREIGN, (character) => {
    const point = character.charCodeAt(0);
    if (point > 0xff00) return String.fromCharCode(point - 0xfee0);
    // The Indic scripts put zero at xxx6, the others at xxx0.
    return String((point & 0xf) - (point >= 0x966 && point <= 0xd6f ? 6 : 0));
  });
}
