import { BUNDLE } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

/** An endpoint that does not answer is no problem in itself: DSH may simply not be running. */
export const tokenRefused: Check = {
  kind: 'token-refused',
  *find({ live, profile }) {
    if (!live || live.ok || live.error.code !== 'unauthorized') return
    yield {
      plugin: BUNDLE,
      message: "The server on this profile's MCP port does not take this profile's token.",
      fix: `Restart DSH. If another profile has the port, run: dsh-debugger setup --profile ${profile.name} --port N`,
    }
  },
}
