import { randomBytes } from 'node:crypto';

const LABEL = 'UNTRUSTED EXTERNAL EMAIL';
const FULLWIDTH_OFFSET = 0xfee0;

// The label in any case or width, and with anything but letters and digits strewn through it.
const LOOK_ALIKE = new RegExp(
  [...LABEL.replaceAll(' ', '')]
    .map((letter) => `[${letter}${String.fromCharCode(letter.charCodeAt(0) + FULLWIDTH_OFFSET)}]`)
    .join('[^\\p{L}\\p{N}]*'),
  'giu',
);

export type Fence = (text: string) => string;

/** Marks text as data. Its writer cannot know the nonce, and so cannot close the fence. */
export function newFence(): Fence {
  let nonce: string | undefined;
  return (text) => {
    nonce ??= randomBytes(6).toString('hex');
    return `[${LABEL} — START ${nonce}]\n${text.replace(LOOK_ALIKE, '(forged marker)')}\n[${LABEL} — END ${nonce}]`;
  };
}
