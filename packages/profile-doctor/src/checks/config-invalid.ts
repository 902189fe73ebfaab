import { BUNDLE, COMPUTED, rowSetting } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

function isComputed(config: unknown, key: string): boolean {
  const value = key.split('.').reduce<unknown>((parent, step) => Reflect.get(Object(parent), step), config)
  return config === COMPUTED || value === COMPUTED
}

export const configInvalid: Check = {
  kind: 'config-invalid',
  *find({ profile, checkConfig }) {
    const config = rowSetting(profile, 'config')
    if (!config) return
    for (const { key, message } of checkConfig(config.value)) {
      if (isComputed(config.value, key)) continue
      const meanwhile = key.startsWith('mcp.') ? 'MCP stays off' : 'it is ignored'
      const fix = `Correct it in ${config.layer.file}. Until then ${meanwhile}.`
      yield { plugin: BUNDLE, message: `${key}: ${message}`, fix }
    }
  },
}
