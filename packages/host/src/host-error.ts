/** Something about this machine that its operator must put right. The message says what, and how. */
export class HostError extends Error {
  override name = 'HostError';
}
