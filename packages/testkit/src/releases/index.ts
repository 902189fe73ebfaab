/** The DSH releases that the product is run on. This list is the matrix of the tests, and of CI. */
import { muxedClient } from '../clients/muxed.ts'
import { remoteClient } from '../clients/remote.ts'
import type { Client, Transport } from '../clients/client.ts'
import type { Wheel } from './wheel.ts'

export interface Release {
  version: string
  /** Absent for the release that the workspace installs from npm. */
  wheel?: Wheel
  /** Starts it, in place of this platform's build. */
  command?: [string, ...string[]]
  /** The log format that it writes. */
  format: number
  client(transport: Transport): Client
  /** Files of a home, without which it does not boot, or opens on a dialog. */
  homeFiles: Record<string, object>
  /** Stock rows of the web profile that no test uses, and that a home leaves out unless it is to be fresh. */
  slowRows?: string[]
  /** Rows to the same end, for the web profile. */
  webPatch?: object[]
}

const WELCOME_SEEN = { 'settings.yaml': { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } } }

export const RELEASES: [main: Release, ...others: Release[]] = [
  {
    version: '0.2.1-rc.2',
    wheel: {
      version: '0.2.1rc2',
      sha256: {
        'darwin-arm64': '96a173abd14141d5328a78791b69729cbfe22fa3e9daf1dc2600d0daa4d6bb28',
        'darwin-x64': '80614eee24916ce97d692baf8aed3ba146ed00fc2155d266cb0ede98d9354139',
        'linux-arm64': '71ed869e3e9a0e3ea398521730889d2d7e154767834165f1553755818e3f2a78',
        'linux-x64': '0a0a4eb85a22cd9339972e6a5ced77a27ec791353a5b220e3e10b8cdbbdeca39',
        'win32-x64': 'd38c18f5117859feedaaa791a0eea37b8644bc187118e7e6f3afa231a5381cb7',
      },
    },
    format: 4,
    client: remoteClient,
    homeFiles: {},
    webPatch: [{ id: 'ui-settings-general', config: { welcomeNoticeVersion: '2026-09-28.1' } }],
  },
  {
    version: '0.1.5-rc.1',
    wheel: {
      version: '0.1.5rc1',
      sha256: {
        'darwin-arm64': '65f20c541a499f08c36ac3bfdafce350ca8c7cc23488c1faf4d9b9524b547156',
        'darwin-x64': 'c94e6b7f6339a79fea47cba2d841976d87faabab1fb35e7bb9609d8cde9238d5',
        'linux-arm64': '32b7bb7887ea89f12462274d1b21acfafb00d38d94e11a5d7122492f185e4f85',
        'linux-x64': 'ad877237382baff4628969a9ebdbfe38486d971b7987c032d0e29775759b5229',
        'win32-x64': 'd031a5ab4919c572fd7e48c7ef19ec8b1896e93d93c44b0937bb958c528f8acf',
      },
    },
    format: 3,
    client: remoteClient,
    // The wheel lacks a package that this row imports.
    homeFiles: { ...WELCOME_SEEN, 'cordis.patch.yml': [{ id: 'session-title-llm', disabled: true }] },
    // This release copies that row's 7 MB of script over and over as it boots, which takes two thirds of the time.
    slowRows: ['ui-sidebar-documentpreview'],
  },
  { version: '0.1.0-rc.8', format: 0, client: muxedClient, homeFiles: WELCOME_SEEN },
]

export function releaseNamed(version: string): Release {
  const release = RELEASES.find((one) => one.version === version)
  if (release) return release
  throw new Error(`There is no release ${version}. There are: ${RELEASES.map((one) => one.version).join(', ')}.`)
}

/** The release that a test gets unless it asks for another. */
export const RELEASE: Release = releaseNamed(process.env.DSH_RELEASE || RELEASES[0].version)
