import { VIEWER } from '@dsh-debugger/protocol'

const limit = `${VIEWER.maxUploadMib} MiB`

const en = {
  sessions: 'Sessions',
  open: 'Open a file',
  drop: 'Drop the file to open it',
  dropHint: `Drop a session log or export ZIP of up to ${limit} here to open it. It stays on this machine.`,
  tooLarge: `The file is larger than ${limit}. Give its path to the view command.`,
  opening: 'Opening the file…',
  exported: 'Exported copy',
  language: 'Language',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
}

const zh: typeof en = {
  sessions: '会话',
  open: '打开文件',
  drop: '松开即可打开文件',
  dropHint: `把会话日志或导出的 ZIP 拖到这里即可打开，最大 ${limit}。文件不会离开本机。`,
  tooLarge: `文件超过 ${limit}。请把它的路径传给 view 命令。`,
  opening: '正在打开文件…',
  exported: '导出的副本',
  language: '语言',
  theme: '主题',
  themes: { system: '跟随系统', light: '浅色', dark: '深色' },
}

export const VIEWER_TEXT = { en, zh }
