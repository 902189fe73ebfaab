export interface AgentDebugSettings {
  autoCapture: boolean
  autoOpen: 'off' | 'turn' | 'session'
  /** For a diagnosis that calls no model. */
  timeoutMs: number
  version: string
  /** Shows a page on the user's desktop. */
  openUrl(url: string): void
}
