import { posix, win32 } from 'node:path'
import { isCount, words } from '../json.ts'
import type { LoadRule } from '../objection.ts'
import { isForkMarker } from '../rows.ts'

const MEMBERS = words('type version id createdAt delegationDepth cwd parentSession origin agentPreset')
const RETIRED = words('sandboxMode approvalPolicy')

export const header: LoadRule = ({ header: line, version, rows, loader, object }) => {
  const wrong = (key: string, what: string): void => object('header', undefined, `The header ${what}.`, { path: [key] })
  const isExact = loader.format > 0 && !loader.isNewer
  const seeding = version >= 2 ? 'isSeeded' : 'seedLength'
  for (const key in line) {
    if (RETIRED.includes(key) || (isExact && key !== seeding && !MEMBERS.includes(key)))
      wrong(key, `has a member "${key}" that it may not have`)
  }
  const { cwd, origin, seedLength, isSeeded } = line
  for (const key of ['createdAt', 'delegationDepth']) if (!isCount(line[key])) wrong(key, `has no ${key}`)
  if (cwd !== undefined && !(typeof cwd === 'string' && (posix.isAbsolute(cwd) || win32.isAbsolute(cwd))))
    wrong('cwd', 'has a cwd that is no absolute path')
  for (const key of ['parentSession', 'agentPreset'])
    if (line[key] !== undefined && typeof line[key] !== 'string') wrong(key, `has a ${key} that is no text`)
  if (origin !== undefined && origin !== 'subagent' && !loader.isNewer)
    wrong('origin', 'has an origin that DSH does not know')

  if (version >= 2) {
    if (isSeeded !== rows.some(isForkMarker)) wrong(seeding, 'and the events disagree on whether this is a fork')
    return
  }
  const last = rows.at(-1)
  const count = last ? last.id + last.width : 0
  if (seedLength !== undefined && !(isCount(seedLength) && (seedLength <= count || !isExact)))
    wrong(seeding, 'has a seedLength that does not fit the log')
}
