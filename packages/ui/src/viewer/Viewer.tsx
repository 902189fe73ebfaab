import { messageOf, VIEWER, type Tone } from '@dsh-debugger/protocol'
import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { useCall } from '../environment.ts'
import { Button } from '../kit/controls.tsx'
import { Banner } from '../kit/states.tsx'
import { useKeptFocus } from '../kit/use-kept-focus.ts'
import { createRescueState } from '../rescue/state.ts'
import { Header, RunPage, Title } from './Frame.tsx'
import type { Preferences } from './preferences.ts'
import { fragment, goTo, upload } from './server.ts'
import { Sessions } from './Sessions.tsx'
import { VIEWER_TEXT } from './text.ts'

/** The page of `view`: the saved sessions, or one run. A file can be dropped on either. */
export function Viewer({ preferences }: { preferences: Preferences }): VNode {
  const text = VIEWER_TEXT[preferences.locale.value]
  const [rescue] = useState(createRescueState)
  const call = useCall()
  const [run, setRun] = useState(fragment().get('run') ?? undefined)
  const [news, setNews] = useState<{ tone: Tone; message: string }>()
  const [isDragging, setDragging] = useState(false)
  const frame = useRef<HTMLElement>(null)
  useKeptFocus(frame)
  const chooser = useRef<HTMLInputElement>(null)
  useEffect(() => {
    function follow(): void {
      setRun(fragment().get('run') ?? undefined)
      setNews(undefined)
    }
    addEventListener('hashchange', follow)
    return () => removeEventListener('hashchange', follow)
  }, [])

  async function open(file: File | undefined): Promise<void> {
    if (!file) return
    if (file.size > VIEWER.maxUploadMib * 1024 * 1024) return setNews({ tone: 'bad', message: text.tooLarge })
    setNews({ tone: 'muted', message: text.opening })
    let copy = file.name
    try {
      copy = await upload(file)
      await call('session_show', { run: copy, limit: 1 })
      goTo(copy)
    } catch (error) {
      setNews({ tone: 'bad', message: messageOf(error).replace(copy, () => file.name) })
    }
  }
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    setDragging(event.type === 'dragover')
    if (event.type === 'drop') void open(event.dataTransfer.files[0])
  }

  return (
    <main
      ref={frame}
      tabIndex={-1}
      class="dbg dbg-viewer"
      onDragOver={onDrag}
      onDrop={onDrag}
      onDragLeave={({ relatedTarget }) => relatedTarget || setDragging(false)}
    >
      <Header preferences={preferences}>
        {run && (
          <Button icon="back" onClick={() => goTo(undefined)}>
            {text.sessions}
          </Button>
        )}
        <Title run={run} />
        <Button onClick={() => chooser.current?.click()}>{text.open}</Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            void open(currentTarget.files?.[0])
            currentTarget.value = ''
          }}
        />
      </Header>
      {news && <Banner tone={news.tone}>{news.message}</Banner>}
      {run ? <RunPage run={run} /> : <Sessions rescue={rescue} hint={text.dropHint} />}
      {isDragging && <div class="dbg-drop">{text.drop}</div>}
    </main>
  )
}
