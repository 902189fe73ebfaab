import type { Shell } from '@dsh-debugger/protocol/host'
import { render, type VNode } from 'preact'
import { Environment } from '../environment.ts'
import { styles } from '../styles/index.ts'
import { Header, RunPage, Title } from './Frame.tsx'
import { applyPreferences, type Preferences } from './preferences.ts'
import { serverShell } from './server.ts'
import { viewerStyles } from './styles.ts'
import { VIEWER_TEXT } from './text.ts'
import { Viewer } from './Viewer.tsx'

function takePage(surroundings: { shell: Shell; offline?: boolean }, draw: (preferences: Preferences) => VNode): void {
  const preferences = applyPreferences()
  document.head.appendChild(document.createElement('style')).textContent = styles + viewerStyles
  const Page = (): VNode => (
    <Environment.Provider value={{ ...surroundings, locale: preferences.locale.value }}>
      {draw(preferences)}
    </Environment.Provider>
  )
  render(<Page />, document.body.appendChild(document.createElement('div')))
}

/** Fills a page that `view` serves. */
export function showViewer(): void {
  takePage({ shell: serverShell }, (preferences) => <Viewer preferences={preferences} />)
}

/** Fills an exported file, whose shell answers from the run inside it. */
export function showExportedRun({ shell, sessionId }: { shell: Shell; sessionId: string }): void {
  takePage({ shell, offline: true }, (preferences) => (
    <main class="dbg dbg-viewer">
      <Header preferences={preferences}>
        <Title run={sessionId} />
        <span class="dbg-dim">{VIEWER_TEXT[preferences.locale.value].exported}</span>
      </Header>
      <RunPage run={sessionId} />
    </main>
  ))
}
