import type { InputOf, OutputOf } from '@dsh-debugger/protocol'
import type { Locale, Shell } from '@dsh-debugger/protocol/host'
import type { profilerOperations } from '@dsh-debugger/protocol/profiler'
import type { runtimeOperations } from '@dsh-debugger/protocol/runtime'
import type { sessionOperations } from '@dsh-debugger/protocol/sessions'
import type { debuggerStatus } from '@dsh-debugger/protocol/status'
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import { TEXT, type Text } from './text/index.ts'

type Known =
  | (typeof profilerOperations)[number]
  | (typeof runtimeOperations)[number]
  | (typeof sessionOperations)[number]
  | typeof debuggerStatus
type Named<Name> = Extract<Known, { name: Name }>

/** Typed by the definitions, of which nothing reaches the browser. */
export type Call = <Name extends Known['name']>(
  name: Name,
  input: InputOf<Named<Name>>,
  signal?: AbortSignal,
) => Promise<OutputOf<Named<Name>>>

export const Environment = createContext<{ shell: Shell; locale: Locale; offline?: boolean }>({
  shell: { call: () => Promise.reject(new Error('This view is not mounted in a shell.')) },
  locale: 'en',
})

export function useText(): Text {
  return TEXT[useContext(Environment).locale]
}

export function useCall(): Call {
  return useContext(Environment).shell.call as Call
}

/** In an exported file, which holds one run and can ask for nothing else. */
export function useIsOffline(): boolean {
  return useContext(Environment).offline ?? false
}
