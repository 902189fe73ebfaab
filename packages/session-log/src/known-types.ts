/** Event types that DSH writes and that say nothing about turns, requests or tools. */
export const BOOKKEEPING_TYPES: ReadonlySet<string> = new Set(
  `agent-preset/selected agent/inbox/spliced agent/retry approval/policy command/done command/run compaction/prune
  deliverables/presented feedback/message-delete feedback/message-put feedback/record goal/change hook/invoked
  hook/result image/offload job/registered job/settled llm/retry-started model/selection permission/preset plan/mode
  sandbox/mode schedule/change session-log-deepseek/delivery-accepted session/title-llm-request subagent-name/bound
  subagent/descriptor subagent/model-selection-policy team/member team/message/delivered team/message/queued team/task
  todo/write tool-workflow/agent-end tool-workflow/run-end tool-workflow/run-start web/deepseek-search-llm-request
  working-directory/change workspace/changes`.split(/\s+/),
)
