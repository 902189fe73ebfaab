/** Whether a dispatch carries one delta of a streamed reply. There can be thousands, so they must not fill a history. */
export function isStreamDelta(event: string, args: readonly unknown[]): boolean {
  if (event === 'agent/assistant-stream') return true
  const record = event === 'session/event' ? args[1] : undefined
  return typeof record === 'object' && record !== null && 'type' in record && record.type === 'assistant/chunk'
}
