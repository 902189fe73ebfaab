import { constants } from 'node:fs'
import { copyFile, stat, symlink } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'

/**
 * Makes a link, or what serves as one: Windows refuses symbolic links to ordinary users. There a folder gets a junction,
 * and a file is copied from `original`. False where neither can be had, as on a drive that has no junctions.
 */
export async function link(target: string, path: string, original: string): Promise<boolean> {
  if (process.platform !== 'win32') return symlink(target, path).then(() => true)
  const made = (await stat(original).catch(() => undefined))?.isFile()
    ? copyFile(original, path, constants.COPYFILE_FICLONE)
    : symlink(resolve(dirname(path), target), path, 'junction')
  return made.then(
    () => true,
    () => false,
  )
}
