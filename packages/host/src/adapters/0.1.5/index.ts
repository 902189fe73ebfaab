import { eventArrays } from '../0.1.0/index.ts'
import { defineHostAdapter } from '../adapter.ts'
import { channel, signIn } from './page.ts'
import { sessions, store } from './sessions.ts'

/** 0.1.5: saved sessions are read through handles, and the page is signed in and reached by fetch routes. */
export const handles = defineHostAdapter({
  ...eventArrays,
  line: '0.1.5',
  marks: [sessions.canRead, ({ header }) => 'isSeeded' in Object(header)],
  sessions,
  store,
  channel,
  signIn,
})
