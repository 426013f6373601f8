/** The same clock in every process of the machine. */
export const monotonicMs = () => Number(process.hrtime.bigint()) / 1e6;

/** The data of a `mail.received` event that makes a body of about 1 KB. */
export const sampleMail = (address: string, id: number) => ({
  object: 'mail',
  address,
  messageId: String(id),
  cursor: `c3f9a1b07c2e4${id.toString(36)}`,
  uid: id,
  uidValidity: null,
  receivedAt: new Date().toISOString(),
  from: { address: 'notifications@example.org', name: 'Example Notifications' },
  to: [address],
  cc: Array.from({ length: 10 }, (_, index) => `colleague.number.${index}@department.example.org`),
  subject: `Re: [example/project] Make the nightly export resume after a failed upload (#${id})`,
  sizeBytes: 4096,
  hasAttachments: false,
  unread: true,
  containsSecurityCode: false,
  containsLink: true,
  autoSubmitted: null,
});
