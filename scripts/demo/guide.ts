import { styleText } from 'node:util'
import type { RecordedSession, Stack } from '@dsh-debugger/testkit'

const heading = (text: string): string => styleText('bold', text)

export function guide({ host, home, endpoint, tokenFile }: Stack, run: RecordedSession): string {
  const cli = '  corepack pnpm --silent cli'
  return `
${heading('DSH is running with dsh-debugger:')} ${styleText('cyan', host.url)}

${heading('In the browser')}
  Open DevTools, at the foot of the sidebar, and press "Not active": two plugins broke without a word.
  Open the session "Fix the cart total", then its Debug tab: a failed call, a non-zero exit and a retry.

${heading('In another terminal, in this folder')}
  export DSH_HOME=${home.dir}
${cli} plugins
${cli} fiber --name notes-index
${cli} event agent/pre-step
${cli} show ${run.sessionId}
${cli} perf ${run.sessionId}

${heading('From an MCP client')}
  Endpoint: ${endpoint}
  Bearer token in: ${tokenFile}

Ctrl-C stops DSH and deletes this throwaway home.
`
}
