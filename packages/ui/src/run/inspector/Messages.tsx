import type { StepReport, ViewedMessage } from '@dsh-debugger/protocol/sessions'
import type { VNode } from 'preact'
import { useText } from '../../environment.ts'
import { Button } from '../../kit/controls.tsx'
import { Fold } from '../../kit/Fold.tsx'
import { PluginName } from '../plugins/parts.tsx'
import { asText, Tag } from '../row-parts.tsx'

const PREVIEW_LENGTH = 200
const OWN_SOURCES = ['user', 'model', 'tool']
/** A longer message starts folded even when it is new. */
const SHORT_MESSAGE = 600

interface Props {
  step: StepReport
  message: ViewedMessage
  markNew?: boolean
}

export function Message({ step, message, markNew }: Props): VNode {
  const { inspector: text, run } = useText()
  const { role, source, content, reasoning, toolCalls = [], toolResult, isNew, attachments } = message
  const preview = content || toolCalls.map(({ name }) => name).join(', ') || reasoning
  const owner = role !== 'system' && step.plugins.messages.find(({ name }) => name === source)?.owner
  return (
    <Fold
      aside={owner && <PluginName of={owner} />}
      open={!markNew && content.length < SHORT_MESSAGE}
      preview={preview?.slice(0, PREVIEW_LENGTH)}
      title={
        <>
          <b>{text.roles[role]}</b>
          {markNew && isNew && <Tag tone="good">{text.isNew}</Tag>}
          {role !== 'system' && !OWN_SOURCES.includes(source) && <Tag>{source}</Tag>}
          {toolResult?.isError && <Tag tone="bad">{run.error}</Tag>}
          {attachments ? <Tag>{text.attachments(attachments)}</Tag> : null}
        </>
      }
    >
      {reasoning && <pre class="dbg-code dbg-dim">{reasoning}</pre>}
      {content && <pre class="dbg-code">{content}</pre>}
      {message.contentTruncated && <p class="dbg-dim">{text.cut}</p>}
      {toolCalls.map(({ name, args }) => (
        <pre class="dbg-code">{`${name} ${asText(args)}`}</pre>
      ))}
    </Fold>
  )
}

export function Messages({ step, onMore }: { step: StepReport; onMore(): void }): VNode {
  const text = useText().inspector
  const { offset, total } = step.modelViewPage
  return (
    <>
      <div class="dbg-part-bar">
        <span>{text.messageCount(total)}</span>
        {offset > 0 && <Button onClick={onMore}>{text.earlier(offset)}</Button>}
      </div>
      {offset === 0 && step.system && (
        <Message
          step={step}
          message={{ seq: 0, role: 'system', source: 'system', content: step.system, isNew: step.stepIndex === 0 }}
          markNew
        />
      )}
      {step.modelView.map((message, index) => (
        <Message key={`${message.seq} ${offset + index}`} step={step} message={message} markNew />
      ))}
    </>
  )
}
