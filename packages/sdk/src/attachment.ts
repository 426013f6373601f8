/** A mail attachment, for `sendMail`, `replyToMessage` and `forwardMessage`. */
export async function attachment(file: File): Promise<{ filename: string; contentType?: string; content: string }> {
  const content = Buffer.from(await file.arrayBuffer()).toString('base64');
  return { filename: file.name, ...(file.type && { contentType: file.type }), content };
}
