import { writeFileSync } from 'node:fs'

/** Resolves once all of the text is written to the standard output, and rejects if it cannot be. */
export async function print(text: string): Promise<void> {
  const { stdout } = process
  try {
    // Node's stream for a file takes a short write, as on a full disk, for a whole one.
    if (!('setNoDelay' in stdout)) return writeFileSync(1, text)
    await new Promise<void>((resolve, reject) => stdout.write(text, (error) => (error ? reject(error) : resolve())))
  } catch (error) {
    // A reader that has seen enough, such as `head`, is no error.
    if (['EPIPE', 'ERR_STREAM_DESTROYED'].includes(Reflect.get(Object(error), 'code'))) return
    const cause = error instanceof Error ? error.message : String(error)
    throw new Error(`The output is incomplete, since it could not be written: ${cause}`, { cause: error })
  }
}
