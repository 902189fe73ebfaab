import { FIBER_TONES, type Effect, type FiberDetail, type PluginRow } from '@dsh-debugger/protocol/runtime'
import type { VNode } from 'preact'
import { useCall, useText } from '../environment.ts'
import { Link, Status } from '../kit/controls.tsx'
import { Details, Facts, Names, Section } from '../kit/details.tsx'
import { Banner, Empty, Loaded } from '../kit/states.tsx'
import { usePolled } from '../kit/use-polled.ts'

interface Props {
  uid: number
  plugins: PluginRow[]
  onSelect(uid: number | undefined): void
}

function Effects({ effects }: { effects: Effect[] }): VNode {
  return (
    <ul class="dbg-effects">
      {effects.map(({ label, children }) => (
        <li>
          {label}
          {children.length > 0 && <Effects effects={children} />}
        </li>
      ))}
    </ul>
  )
}

function FiberFacts({ fiber, plugins, onSelect }: Omit<Props, 'uid'> & { fiber: FiberDetail }): VNode {
  const text = useText().plugins
  const parent = plugins.find(({ uid }) => uid === fiber.parent?.uid)
  return (
    <>
      {fiber.waitingFor.length > 0 && <Banner tone="warn">{text.waiting(fiber.waitingFor.join(', '))}</Banner>}
      {fiber.error && (
        <Banner tone="bad">
          {text.threw}
          <pre>{`${fiber.error.name}: ${fiber.error.message ?? ''}`}</pre>
        </Banner>
      )}
      <Facts
        facts={[
          [text.state, <Status tone={FIBER_TONES[fiber.state]}>{text.states[fiber.state]}</Status>],
          [text.row, fiber.row],
          [text.package, fiber.package],
          [text.parent, parent && <Link onClick={() => onSelect(parent.uid)}>{parent.label}</Link>],
          [text.needs, <Names names={fiber.inject} />],
          [text.provides, <Names names={fiber.provides} />],
          [text.listensTo, <Names names={fiber.ownedEvents} />],
        ]}
      />
      {fiber.effects.length > 0 && (
        <Section title={text.effects}>
          <Effects effects={fiber.effects} />
        </Section>
      )}
    </>
  )
}

export function PluginDetails({ uid, plugins, onSelect }: Props): VNode {
  const call = useCall()
  const text = useText().plugins
  const polled = usePolled(`fiber ${uid}`, (signal) => call('cordis_inspect_fiber', { uid }, signal))
  const title = plugins.find((plugin) => plugin.uid === uid)?.label ?? `${text.uid} ${uid}`
  return (
    <Details title={title} onClose={() => onSelect(undefined)}>
      <Loaded polled={polled}>
        {({ matches: [fiber] }) =>
          fiber ? <FiberFacts fiber={fiber} plugins={plugins} onSelect={onSelect} /> : <Empty title={text.gone} />
        }
      </Loaded>
    </Details>
  )
}
