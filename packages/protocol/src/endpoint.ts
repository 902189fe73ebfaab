export const DEFAULT_MCP_PORT = 43127

export function mcpEndpoint(port: number): string {
  return `http://127.0.0.1:${port}/mcp`
}

/** Takes the `hostname` of a parsed URL. */
export function isLoopbackHostname(hostname: string): boolean {
  return hostname === '127.0.0.1' || hostname === 'localhost' || hostname === '[::1]'
}

/** Printable ASCII with no space, as a bearer header can carry it. */
export const TOKEN_PATTERN = /^[\x21-\x7e]{1,1024}$/
