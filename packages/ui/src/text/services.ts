import { count } from './count.ts'

const en = {
  title: 'Services',
  search: 'Search by service or plugin',
  total: (n: number): string => count(n, 'service'),
  noMatchHint: 'A service is listed while a plugin provides it or needs it.',
  service: 'Service',
  missing: 'Missing',
  nobody: 'Nobody',
  upstream: 'Its provider needs',
  providedBy: 'Provided by',
  neededBy: 'Needed by',
  overview: 'How services depend on each other',
  overviewHint: 'Each service builds on those to its left. Select one to see its plugins.',
  noLinks: 'No service depends on another',
  notProvided: (n: number): string =>
    `No plugin provides this service, and ${count(n, 'plugin waits', 'plugins wait')} for it.`,
  more: (n: number): string => `${n} more`,
}

const zh: typeof en = {
  title: '服务',
  search: '按服务或插件搜索',
  total: (n) => `${n} 个服务`,
  noMatchHint: '只有被插件提供或依赖的服务才会列出。',
  service: '服务',
  missing: '缺失',
  nobody: '无',
  upstream: '提供者的依赖',
  providedBy: '提供者',
  neededBy: '依赖方',
  overview: '服务之间的依赖关系',
  overviewHint: '每个服务依赖它左侧的服务。选择一个服务可查看相关插件。',
  noLinks: '服务之间没有依赖',
  notProvided: (n) => `没有插件提供该服务，${n} 个插件正在等待它。`,
  more: (n) => `另有 ${n} 个`,
}

export const services = { en, zh }
