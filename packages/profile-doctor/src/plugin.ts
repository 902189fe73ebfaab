import { join, resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { DebuggerError, messageOf, provideOperation } from '@dsh-debugger/protocol'
import type {} from '@dsh-debugger/protocol/command-line'
import { doctorCommand, installSkillCommand, rotateTokenCommand, setupCommand } from '@dsh-debugger/protocol/doctor'
import type { Examination } from './check.ts'
import { examine } from './doctor.ts'
import { assertExists, readProfile, type Profile } from './profile.ts'
import { setUp } from './setup/setup.ts'
import { installSkills, skillsFolderOf } from './setup/skills.ts'
import { rotateToken } from './setup/token.ts'

export const name = 'debugger-profile-doctor'
export const inject = ['debuggerOperations', 'debuggerCommandLine']

export interface DoctorOptions extends Pick<Examination, 'checkConfig'> {
  /** The folder of the bundle that is running, with its bins and skills. */
  ownDir: string
}

function bootstrapFailed(error: unknown): never {
  throw new DebuggerError('bootstrap-failed', messageOf(error), { cause: error })
}

export function apply(ctx: Context, { ownDir, checkConfig }: DoctorOptions): void {
  const commandLine = ctx.debuggerCommandLine
  async function onProfile<Value>(work: (profile: Profile) => Promise<Value>): Promise<Value> {
    const profile = await readProfile(commandLine.home, commandLine.profile)
    assertExists(profile)
    return work(profile).catch(bootstrapFailed)
  }

  provideOperation(ctx, doctorCommand, () =>
    onProfile((profile) => examine(profile, { checkConfig, connect: commandLine.host })),
  )
  provideOperation(ctx, setupCommand, (input, { signal }) =>
    onProfile((profile) => setUp(profile, input, { ownDir, signal })),
  )
  provideOperation(ctx, rotateTokenCommand, () => onProfile(rotateToken))
  provideOperation(ctx, installSkillCommand, ({ agent = 'dsh', dir }) => {
    const folder = dir === undefined ? skillsFolderOf(agent, commandLine.home) : resolve(dir)
    return installSkills(join(ownDir, 'skills'), folder).catch(bootstrapFailed)
  })
}
