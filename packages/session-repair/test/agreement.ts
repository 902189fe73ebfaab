/** One mutated log before `check`, before `repair`, and before a real host. */
import { readFileSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { waitFor } from '@dsh-debugger/testkit'
import * as fc from 'fast-check'
import { framesOf, messageOf, place, recorded, rowsOf } from './damage.ts'
import { MUTATIONS } from './mutations.ts'
import { check, inHost, repair } from './support.ts'

const RECORDINGS = ['fix-the-cart', 'fork', 'outgrows-the-context', 'provider-refuses']
const NAMES = Object.keys(MUTATIONS)

export const casesOf = (format, seed, numRuns) =>
  fc.sample(
    fc.noBias(
      fc.record({
        format: fc.constant(format),
        name: fc.constantFrom(...RECORDINGS),
        mutations: fc.oneof(
          { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...NAMES)) },
          { weight: 1, arbitrary: fc.subarray(NAMES, { minLength: 2, maxLength: 2 }) },
        ),
        choices: fc.array(fc.nat(99_999), { minLength: 8, maxLength: 8 }),
      }),
    ),
    { seed, numRuns },
  )

function mutated({ format, name, mutations, choices }, header) {
  let turn = 0
  const pick = (options) => options[choices[turn++ % choices.length] % options.length]
  const rows = recorded(name, header, format)
  const done = mutations.map((mutation) => MUTATIONS[mutation](rows, pick))
  return { rows, label: `${name}, format ${format}: ${done.join('; ')}` }
}

/** What each message of the conversation says, as far as it can still be read. */
export function textsIn(rows) {
  const textsOf = (blocks) =>
    (Array.isArray(blocks) ? blocks : []).flatMap((block) =>
      block?.type === 'text' && typeof block.text === 'string' ? block.text : textsOf(block?.content),
    )
  const isSaid = ({ type, surfaceOp, data }) =>
    data && surfaceOp === 'append' && ['user/message', 'assistant/message', 'tool/result'].includes(type)
  return rows.filter(isSaid).flatMap((row) => textsOf(messageOf(row)?.content))
}

/** `refused`, or how the next turn ended. */
async function hostsVerdict({ host: { client }, model }, id) {
  const prompt = `Carry on with ${id}.`
  model.script(prompt, [{ text: 'Done.' }])
  // By seq, since a mutated log may lead DSH to use a turn's number again.
  const lastEnd = async () => (await client.history(id)).events.findLast(({ type }) => type === 'turn/end')
  try {
    const before = (await lastEnd())?.seq ?? -1
    await client.prompt(id, prompt)
    const { data } = await waitFor('the turn to end', () => lastEnd().then((end) => end?.seq > before && end))
    return { outcome: data.reason.kind, reason: data.reason.error?.message }
  } catch (error) {
    return { outcome: 'refused', reason: error.message }
  }
}

/** Returns what `check` or `repair` got wrong, if anything, and what the host made of the log. */
export async function tryCase(stack, oneCase, id) {
  const { home } = stack
  const [found, mended] = [id, `${id}-mended`].map((own) => {
    const { rows, label } = mutated(oneCase, { id: own, cwd: home.workspace })
    return { id: own, rows, label, path: place(home.dir, rows[0], Buffer.concat(framesOf(rows))) }
  })
  const { problems } = await check(home, found.id, {}, inHost(home))
  const { outcome, reason } = await hostsVerdict(stack, found.id)
  const blocked = new Set(problems.map(({ blocks }) => blocks))
  const result = { label: found.label, outcome, isRepaired: false }
  const wrong = (what) => ({ ...result, wrong: `${what} ${problems.map(({ message }) => message).join(' ')}` })
  const isBlocked = blocked.has('opening') || blocked.has('listing')
  if (isBlocked && outcome !== 'refused') return wrong(`DSH opens it (${outcome}), and check says:`)
  if (!isBlocked && outcome !== 'completed' && !blocked.has('request'))
    return wrong(`DSH says "${reason}" (${outcome}), and check says:`)
  // Each migration lists every session of the home.
  if (outcome === 'refused') rmSync(dirname(found.path), { recursive: true })
  if (!problems.length) return (rmSync(dirname(mended.path), { recursive: true }), result)

  const refusal = await repair(home, mended.id, { write: true }, inHost(home)).then(
    () => undefined,
    (error) => error.message,
  )
  if (refusal) return wrong(`repair refuses: ${refusal}`)
  const kept = new Set(textsIn(rowsOf(readFileSync(mended.path))))
  const lost = textsIn(mended.rows).find((text) => !kept.has(text))
  if (lost !== undefined) return wrong(`repair lost "${lost}".`)
  const after = await hostsVerdict(stack, mended.id)
  return after.outcome === 'completed'
    ? { ...result, isRepaired: true }
    : wrong(`After the repair DSH says "${after.reason}" (${after.outcome}).`)
}
