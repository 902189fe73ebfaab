import type { Block, Cell } from '../blocks.ts'
import type { DoctorReport, Problem, RotateResult, SetupResult, SkillInstall } from './shapes.ts'

function presentProblem({ kind, plugin, message, fix }: Problem): Block {
  const facts: [string, Cell][] = [
    ['problem', { text: message, tone: 'bad' }],
    ['fix', fix],
  ]
  return { kind: 'facts', title: plugin ? `${kind}: ${plugin}` : kind, facts }
}

function presentMcp({ endpoint, tokenFile, tools, mcpError }: DoctorReport): Block[] {
  if (endpoint === undefined) return []
  const answer: Cell = mcpError ? { text: mcpError, tone: 'warn' } : { text: `${tools?.length} tools`, tone: 'good' }
  const facts: [string, Cell][] = [
    ['Endpoint', endpoint],
    ['Token file', tokenFile ?? { text: 'none', tone: 'muted' }],
    ['Answer', answer],
  ]
  return [{ kind: 'facts', title: 'MCP', facts }]
}

export function presentDoctor(report: DoctorReport): Block[] {
  const { profile, problems, features } = report
  const off = features.filter(({ state }) => state === 'off').map(({ name, detail }): [string, Cell] => [name, detail])
  const count = problems.length === 1 ? '1 problem' : `${problems.length || 'No'} problems`
  const blocks = presentMcp(report)
  if (off.length) blocks.push({ kind: 'facts', title: 'Features that are off', facts: off })
  return [
    ...blocks,
    ...problems.map(presentProblem),
    { kind: 'note', tone: problems.length ? 'bad' : 'good', text: `${count} found in the ${profile} profile.` },
  ]
}

export function presentSetup(result: SetupResult): Block[] {
  const { profile, endpoint, tokenFile, patchFile, allowed, registeredWith, clientConfig, warnings } = result
  const facts: [string, Cell][] = [
    ['Endpoint', endpoint],
    ['Token file', tokenFile],
    ['Config', patchFile],
    ['Allowed', allowed.join(', ')],
  ]
  const client: Block = registeredWith
    ? { kind: 'note', tone: 'good', text: `Registered with ${registeredWith}. Its next session has the tools.` }
    : { kind: 'code', title: "For your MCP client's config", text: JSON.stringify(clientConfig, null, 2) }
  return [
    { kind: 'facts', title: `MCP is set up in the ${profile} profile`, facts },
    client,
    ...warnings.map((text): Block => ({ kind: 'note', tone: 'warn', text })),
    { kind: 'note', text: `Start or reload DSH, then check with: dsh-debugger doctor --profile ${profile}` },
  ]
}

export function presentRotation({ tokenFile }: RotateResult): Block[] {
  const text = 'DSH, the CLI and the bridge read it at their next call. A client that holds a copy needs the new one.'
  return [
    { kind: 'facts', facts: [['New token in', tokenFile]] },
    { kind: 'note', text },
  ]
}

export function presentSkillInstall({ files }: SkillInstall): Block[] {
  const facts = files.flatMap(({ path, changed, backup }) => {
    const lines: [string, Cell][] = [[changed ? 'Installed' : 'Up to date', path]]
    if (backup) lines.push(['Earlier copy', backup])
    return lines
  })
  return [{ kind: 'facts', facts }]
}
