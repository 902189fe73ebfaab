import type { CliApp } from '@dsh-debugger/cli'

export const findHost: CliApp['findHost'] = async (home, profile) =>
  (await import('@dsh-debugger/profile-doctor')).findHost(home, profile)

export const resolveHome: CliApp['resolveHome'] = async ({ home }) =>
  (await import('@dsh-debugger/host')).resolveHome(home)
