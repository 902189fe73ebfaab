import { join } from 'node:path'

export const driveOf = (prefix: string): string => join(prefix, 'drive_c')

/** What Windows calls a path of this machine. Wine has all that is not on `C:` on `Z:`. */
export function toWindows(prefix: string, path: string): string {
  const drive = driveOf(prefix)
  return (path.startsWith(`${drive}/`) ? `C:${path.slice(drive.length)}` : `Z:${path}`).replaceAll('/', '\\')
}

export const fromWindows = (prefix: string, path: string): string =>
  path.replaceAll('\\', '/').replace(/^C:/i, () => driveOf(prefix))
