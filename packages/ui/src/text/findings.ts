import type { Finding, FindingKind } from '@dsh-debugger/protocol/runtime'
import { count } from './count.ts'
import { wordInChinese, type Wording } from './findings-zh.ts'

const kinds: Record<FindingKind, string> = {
  'waiting-for-service': 'Waiting for a service',
  'plugin-failed': 'Plugin failed to start',
  'patch-failed': 'Patch edit failed',
  'listener-leaked': 'Leaked listener',
  'duplicate-listener': 'Duplicate listener',
  'listener-never-runs': 'Listener never runs',
  'listener-throws': 'Listener throws',
  'event-loop-stall': 'Event loop stalled',
  'tool-output-invalid': 'Invalid tool output',
  'host-crashed': 'DSH crashed',
}

const en = {
  title: 'Findings',
  search: 'Search the findings',
  total: (n: number): string => count(n, 'finding'),
  truncated: 'Only the most severe findings are listed.',
  empty: 'No findings',
  emptyHint: 'No plugin is waiting, failed or leaking, and every patch edit was applied.',
  noMatchHint: 'The search looks at kinds, messages, plugins, profile rows and packages.',
  severity: 'Severity',
  finding: 'Finding',
  fix: 'Fix',
  evidence: 'Evidence',
  unwatched: (names: string[]): string => `Not watched until the profiler runs: ${names.join(', ').toLowerCase()}.`,
  watching: 'The profiler is watching listeners. Reproduce the problem, then stop it.',
  severities: { error: 'Error', warning: 'Warning', info: 'Info' },
  kinds,
  /** The host writes English. */
  word: (finding: Finding): Wording => finding,
}

const zh: typeof en = {
  title: '问题',
  search: '搜索问题',
  total: (n) => `${n} 个问题`,
  truncated: '仅列出最严重的问题。',
  empty: '没有发现问题',
  emptyHint: '没有插件在等待、失败或泄漏，所有补丁修改均已生效。',
  noMatchHint: '搜索范围包括类型、说明、插件、配置行和包。',
  severity: '级别',
  finding: '问题',
  fix: '修复方法',
  evidence: '证据',
  unwatched: (names) => `运行性能分析后才能检测：${names.join('、')}。`,
  watching: '分析器正在观察监听器。请重现问题，然后停止分析。',
  severities: { error: '错误', warning: '警告', info: '提示' },
  kinds: {
    'waiting-for-service': '等待服务',
    'plugin-failed': '插件启动失败',
    'patch-failed': '补丁修改未生效',
    'listener-leaked': '监听器泄漏',
    'duplicate-listener': '监听器重复',
    'listener-never-runs': '监听器从未执行',
    'listener-throws': '监听器抛出异常',
    'event-loop-stall': '事件循环阻塞',
    'tool-output-invalid': '工具输出无效',
    'host-crashed': 'DSH 曾崩溃',
  },
  word: wordInChinese,
}

export const findings = { en, zh }
