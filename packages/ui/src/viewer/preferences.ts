import type { Locale } from '@dsh-debugger/protocol/host'
import { effect, signal, type Signal } from '@preact/signals'

export const THEMES = ['system', 'light', 'dark'] as const

export interface Preferences {
  locale: Signal<Locale>
  theme: Signal<(typeof THEMES)[number]>
}

/** A browser may refuse storage to a file, or to every page. The choice then lasts until the page is closed. */
function remembered<Value extends string>(key: string, values: readonly Value[], fallback: Value): Signal<Value> {
  const choice = signal(fallback)
  try {
    choice.value = values.find((value) => value === localStorage.getItem(key)) ?? fallback
    effect(() => (choice.value === fallback ? localStorage.removeItem(key) : localStorage.setItem(key, choice.value)))
  } catch {}
  return choice
}

export function applyPreferences(): Preferences {
  const locale = remembered<Locale>(
    'dsh-debugger.locale',
    ['en', 'zh'],
    navigator.language.startsWith('zh') ? 'zh' : 'en',
  )
  const theme = remembered('dsh-debugger.theme', THEMES, 'system')
  effect(() => {
    document.documentElement.lang = locale.value
    document.documentElement.style.colorScheme = theme.value === 'system' ? '' : theme.value
  })
  return { locale, theme }
}
