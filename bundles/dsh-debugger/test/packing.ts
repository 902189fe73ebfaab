import { join } from 'node:path'
import { run, succeeded, type Home } from '@dsh-debugger/testkit'

export const exec = async (home: Home, cwd: string, command: string, ...args: string[]) =>
  succeeded(await run(command, args, { cwd, env: home.env() }))

/** Packs what is built already: a rebuild would pull the files from under the shared host. */
export async function pack(home: Home, folder: string) {
  const tarball = join(home.root, `${folder.split('/').at(-1)}.tgz`)
  await exec(home, folder, 'pnpm', 'pack', '--config.ignore-scripts=true', '--out', tarball)
  return tarball
}
