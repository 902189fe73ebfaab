import { join } from 'node:path'
import { expect, test } from 'vitest'
import { browserPlaces } from './find-browser.ts'

test.for([
  ['linux', 'bin/google-chrome', '/opt/microsoft/msedge/msedge'],
  ['darwin', 'bin/google-chrome', join('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome')],
  ['win32', 'bin/google-chrome.exe', join('x86/Microsoft/Edge/Application/msedge.exe')],
] as const)('on %s, PATH comes before the usual places', ([platform, first, usual]) => {
  const places = browserPlaces(platform, { PATH: 'bin', 'ProgramFiles(x86)': 'x86' })
  expect(places[0]).toBe(join(first))
  expect(places).toContain(usual)
})
