import { readFileSync } from 'node:fs'
import { detectors } from '@dsh-debugger/diagnosis'
import { FINDING_KINDS } from '../../packages/protocol/src/runtime/findings.ts'

const SOURCE = new URL('../../packages/protocol/src/runtime/findings.ts', import.meta.url)

function entryOf(kind: string, source: string): string {
  const [, comment = ''] = new RegExp(`/\\*\\*((?:(?!\\*/)[^])*)\\*/\\s*'${kind}',`).exec(source) ?? []
  const [text, evidence] = comment
    .replace(/^ *\* ?/gm, '')
    .split('@evidence')
    .map((part) => part.trim())
  if (!text || !evidence) throw new Error(`The finding ${kind} needs a comment, with an @evidence tag.`)
  return `### ${kind}\n\n${text}\n\nEvidence: ${evidence}`
}

export function findingsPage(): string {
  const source = readFileSync(SOURCE, 'utf8')
  return `# Findings

A finding is a fault with its evidence, in the live runtime or [in a run](#in-a-run). What stops DSH from
[booting](boot.md) or a session from [opening](rescue.md) is a problem, and is listed on those pages.

## In the runtime

\`\`\`sh
dsh-debugger findings --profile web     # or cordis_findings over MCP, or the DevTools panel's first view
\`\`\`

A finding has a \`kind\`, a \`severity\` (\`error\`, \`warning\` or \`info\`), the plugin with its profile row and package, a
message, a fix and its evidence. A field of evidence in brackets may be absent.
\`errorMessage\` needs \`content\` [authority](security.md); without it you get the error's class.

A stock profile has no warning or error. What DSH's own rows do by themselves, such as wait for an optional service or
fail to import in a wheel, is \`info\`, with \`stock\` in its evidence. That ends once a patch of yours is aimed at the row,
or a plugin of yours is part of the cause.

Until the [profiler](profiler.md) has run, the answer lists the kinds that need it as not watched. That page also says
when each is only \`info\`.

${FINDING_KINDS.map((kind) => entryOf(kind, source)).join('\n\n')}

## In a run

[\`diagnose\`](diagnosis.md) runs these detectors. A mode is AgentDebugX's name for the kind of failure.

| Detector | Usual mode | Finds |
| --- | --- | --- |
${detectors.map(({ id, mode, description }) => `| \`${id}\` | \`${mode}\` | ${description} |`).join('\n')}
`
}
