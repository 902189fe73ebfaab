import type { Authority, Caller, GrantKey, Grants, Operation } from '@dsh-debugger/protocol'

interface Requirement {
  grant?: GrantKey
  approval?: true
}

/** The whole policy. Nothing else in the product decides who may do what. */
const POLICY: Record<Authority, Record<Caller['kind'], Requirement | 'never'>> = {
  metadata: { human: {}, mcp: {}, agent: {} },
  content: {
    human: {},
    mcp: { grant: 'mcp.sessions.enabled' },
    agent: { grant: 'enableModelTools' },
  },
  experiment: {
    human: {},
    mcp: { grant: 'mcp.experiments.enabled' },
    agent: { grant: 'enableModelTools', approval: true },
  },
  intervene: {
    human: {},
    mcp: { grant: 'mcp.interventions.enabled' },
    agent: { grant: 'enableModelTools', approval: true },
  },
  execute: { human: 'never', mcp: 'never', agent: { grant: 'dynamicPlugins.enabled', approval: true } },
}

export type Decision = { allowed: true; needsApproval: boolean } | { allowed: false; remedy: string }

type Access = Pick<Operation, 'authority' | 'peopleOnly' | 'mcpGrant' | 'agentGrant' | 'withoutApproval'>

export function decide(access: Access, caller: Caller, grants: Grants): Decision {
  const { authority, peopleOnly, mcpGrant, agentGrant, withoutApproval } = access
  if (peopleOnly && caller.kind !== 'human')
    return { allowed: false, remedy: 'Only a person can call it, in the web UI.' }
  if (agentGrant && caller.kind === 'mcp') return { allowed: false, remedy: 'Run dsh-debugger in the project instead.' }
  const requirement: Requirement | 'never' =
    agentGrant && caller.kind === 'agent' ? { grant: agentGrant } : POLICY[authority][caller.kind]
  if (requirement === 'never') return { allowed: false, remedy: "Only DSH's own agent can hold it." }

  const missing: string[] = []
  if (requirement.grant && !grants[requirement.grant]) missing.push(`${requirement.grant}: true`)
  if (mcpGrant && caller.kind === 'mcp' && !grants[mcpGrant]) missing.push(mcpGrant)
  if (missing.length) {
    const shortcut = caller.kind === 'mcp' && !mcpGrant ? `, or run: dsh-debugger setup --allow ${authority}` : '.'
    return { allowed: false, remedy: `Set ${missing.join(', and ')} in the dsh-debugger config${shortcut}` }
  }
  return { allowed: true, needsApproval: requirement.approval === true && !withoutApproval }
}
