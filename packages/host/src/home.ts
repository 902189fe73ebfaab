import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The DSH home, by DSH's own rule: the given path, else `$DSH_HOME`, else `~/.dsh`. */
export function resolveHome(explicit?: string): string {
  const path = explicit || process.env.DSH_HOME?.trim() || join(homedir(), '.dsh')
  return resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()))
}
