/**
 * From 0.1.5, DSH holds `flock` on `session.lock` in a session's folder for as long as it has the session open. The file
 * stays when it lets go, so that it is there says nothing. On Windows it takes a named semaphore and makes no file.
 */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants, existsSync } from 'node:fs'
import { open, realpath, rm, stat, type FileHandle } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { messageOf, systemCodeOf } from '@dsh-debugger/protocol'
import { findDsh } from '../installation/find.ts'
import { takeSemaphores } from './semaphore.ts'

export type SessionLock =
  | { state: 'held'; holder?: number; release(): Promise<void> }
  | { state: 'busy'; name: string }
  /** It could not be taken, and no DSH has ever taken it here. */
  | { state: 'unused' }
  /** It could not be taken, and a DSH may have it. */
  | { state: 'unknown'; reason: string }

const LOCK_FILE = 'session.lock'
/** macOS takes the lock as it opens the file. Node has no name for the flag. */
const O_EXLOCK = 0x20

/** Node has no `flock`. The lock belongs to the open file, so it stays ours once the program that took it has ended. */
async function flock({ fd }: FileHandle): Promise<boolean> {
  const child = spawn('flock', ['-xn', '3'], { stdio: ['ignore', 'ignore', 'ignore', fd] })
  const [code]: unknown[] = await once(child, 'exit')
  if (code !== 0 && code !== 1) throw new Error(`flock ended with ${code}`)
  return code === 0
}

/** Undefined if another has it. */
async function openLocked(file: string): Promise<FileHandle | undefined> {
  const flags = constants.O_WRONLY | constants.O_CREAT | constants.O_NONBLOCK
  if (process.platform === 'darwin') {
    return open(file, flags | O_EXLOCK).catch((error: unknown) => {
      if (systemCodeOf(error) === 'EAGAIN') return undefined
      throw error
    })
  }
  const handle = await open(file, flags)
  let isOurs = false
  try {
    // A lock on a file that has since been removed or replaced keeps no one out.
    isOurs = (await flock(handle)) && (await handle.stat()).ino === (await stat(file).catch(() => undefined))?.ino
    return isOurs ? handle : undefined
  } finally {
    if (!isOurs) await handle.close()
  }
}

/** A lock file that this makes is removed again. */
async function lockFile(file: string, create: boolean): Promise<SessionLock> {
  const wasThere = existsSync(file)
  if (!(wasThere || create)) return { state: 'unused' }
  try {
    const handle = await openLocked(file)
    if (!handle) return { state: 'busy', name: file }
    // DSH makes sure that the file that it has locked is still there, so removing it while it is ours is safe.
    const release = (): Promise<void> =>
      (wasThere ? Promise.resolve() : rm(file, { force: true })).catch(() => {}).then(() => handle.close())
    return { state: 'held', release }
  } catch (error) {
    const reason =
      systemCodeOf(error) === 'ENOENT' ? `the program flock, which tests ${file}, is not installed` : messageOf(error)
    return wasThere ? { state: 'unknown', reason } : { state: 'unused' }
  }
}

export interface LockOptions {
  /** Whether the log lies where a DSH could open it. */
  isStored: boolean
  home: string
  /** The path of DSH, without which the lock cannot be taken on Windows. */
  dsh?: string
}

async function lockSemaphores(files: string[], { isStored, home, dsh }: LockOptions): Promise<SessionLock> {
  if (!isStored) return { state: 'unused' }
  try {
    const taken = await takeSemaphores(files, findDsh(home, dsh))
    return taken ? { state: 'held', ...taken } : { state: 'busy', name: "the session's lock" }
  } catch (error) {
    return { state: 'unknown', reason: messageOf(error).replace(/\.$/, '') }
  }
}

/** Takes DSH's lock on the session of a log, without waiting. */
export async function lockSession(log: string, options: LockOptions): Promise<SessionLock> {
  const real = await realpath(log).catch(() => log)
  const [given, behindLinks] = [join(dirname(log), LOCK_FILE), join(dirname(real), LOCK_FILE)]
  // The semaphore is named after the path as DSH spells it.
  if (process.platform === 'win32') return lockSemaphores([given, behindLinks], options)
  // Of a link and the log that it leads to, the one that DSH opens has the lock file beside it.
  return lockFile(!existsSync(given) && existsSync(behindLinks) ? behindLinks : given, options.isStored)
}
