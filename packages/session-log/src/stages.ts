/** Where in a step a listener ran. An act that is noted beside a session has DSH's name for that. */
export type Stage = 'before-step' | 'request-settings' | 'after-result' | 'tool-body'

const STAGES = new Map<string, Stage>([
  ['agent/pre-step', 'before-step'],
  ['agent/request', 'request-settings'],
  ['tools/result', 'after-result'],
  ['tool', 'tool-body'],
])

export const stageOf = ({ event }: { event: string }): Stage | undefined => STAGES.get(event)
