import * as v from 'valibot'
import { Page } from '../page.ts'
import { Window } from './dispatches.ts'
import { FIBER_STATES, Origin } from './shapes.ts'

/** By name. An event that has no listener but is in the timeline is listed too. */
export const EventList = v.object({
  generatedAt: v.number(),
  events: v.array(v.object({ name: v.string(), listenerCount: v.number(), recentDispatches: v.number() })),
  page: Page,
})
export type EventList = v.InferOutput<typeof EventList>

const Party = v.object({ uid: v.number(), label: v.string(), state: v.picklist(FIBER_STATES) })

/** A service may have several providers, each in a scope of its own, or none. */
export const ServiceRow = v.object({
  name: v.string(),
  providers: v.array(Party),
  consumers: v.array(v.object({ ...Party.entries, waiting: v.boolean() })),
})
export type ServiceRow = v.InferOutput<typeof ServiceRow>

export const ServiceList = v.object({ generatedAt: v.number(), services: v.array(ServiceRow), page: Page })
export type ServiceList = v.InferOutput<typeof ServiceList>

export const LOG_LEVELS = ['error', 'warn', 'info', 'debug'] as const
export type LogLevel = (typeof LOG_LEVELS)[number]

export const LogEntry = v.object({
  id: v.number(),
  timestamp: v.number(),
  level: v.picklist(LOG_LEVELS),
  logger: v.string(),
  uid: v.nullable(v.number()),
  ...Origin.entries,
  text: v.string(),
})
export type LogEntry = v.InferOutput<typeof LogEntry>

/** Newest first. */
export const LogSearch = v.object({ generatedAt: v.number(), entries: v.array(LogEntry), window: Window })
export type LogSearch = v.InferOutput<typeof LogSearch>
