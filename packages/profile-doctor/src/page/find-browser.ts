import { homedir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { isFile } from '@dsh-debugger/dsh-home'
import { DebuggerError } from '@dsh-debugger/protocol'

/** `whyNone` finishes a sentence that begins with "because". */
export type BrowserChoice = { path: string; whyNone?: undefined } | { path?: undefined; whyNone: string }

const ON_PATH = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'chrome',
  'microsoft-edge',
  'microsoft-edge-stable',
  'msedge',
]

/** In the order that they are tried. */
export function browserPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  const inEach = (folders: (string | undefined)[], paths: string[]): string[] =>
    paths.flatMap((path) => folders.flatMap((folder) => (folder ? join(folder, path) : [])))
  const names = platform === 'win32' ? ON_PATH.map((name) => `${name}.exe`) : ON_PATH
  const onPath = inEach((env.PATH ?? '').split(delimiter), names)
  if (platform === 'win32') {
    const programs = [
      'Google/Chrome/Application/chrome',
      'Microsoft/Edge/Application/msedge',
      'Chromium/Application/chrome',
    ]
    const folders = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA]
    return [
      ...onPath,
      ...inEach(
        folders,
        programs.map((path) => `${path}.exe`),
      ),
    ]
  }
  if (platform === 'darwin') {
    const apps = ['Google Chrome', 'Microsoft Edge', 'Chromium'].map((name) => `${name}.app/Contents/MacOS/${name}`)
    return [...onPath, ...inEach(['/Applications', join(homedir(), 'Applications')], apps)]
  }
  return [
    ...onPath,
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
    ...inEach(['/usr/bin', '/snap/bin'], names),
  ]
}

export function findBrowser(given: string | undefined): BrowserChoice {
  if (given !== undefined && !isFile(given))
    throw new DebuggerError(
      'invalid-arguments',
      `--browser must be the program of Chrome, Edge or Chromium, and ${given} is no file.`,
    )
  const chosen = given ?? (process.env.CHROMIUM_PATH || undefined)
  const path = (chosen ? [resolve(chosen)] : browserPlaces(process.platform, process.env)).find(isFile)
  if (path) return { path }
  return { whyNone: chosen ? `CHROMIUM_PATH is ${chosen}, which is no file` : 'no Chrome, Edge or Chromium was found' }
}
