import { expect, test } from 'vitest'
import { estimateTokens } from './tokens.ts'

// Each count is that of DeepSeek V4's tokenizer. Texts this short stray further than a plugin's definitions together do.
test.each([
  [
    'English',
    61,
    "Before you change a file, read it first. Keep each edit small, run the project's tests after it, and tell the user plainly what you checked and what you could not. If a command fails twice in the same way, stop and look for the cause rather than trying it a third time.",
  ],
  [
    'Chinese',
    55,
    '修改文件之前，请先阅读它的内容。每次只做一处小的改动，改完之后运行项目的测试，并如实告诉用户你检查了什么、哪些没有办法检查。如果同一条命令连续两次以相同的方式失败，请停下来查找原因，不要再试第三次。',
  ],
  [
    'a schema',
    90,
    '{"name":"find_orders","description":"Lists a customer\'s orders, the newest first.","parameters":{"type":"object","properties":{"customerId":{"type":"string","description":"The id of the customer."},"status":{"type":"string","enum":["open","paid","shipped"]},"limit":{"type":"integer","minimum":1,"maximum":200}},"required":["customerId"],"additionalProperties":false}}',
  ],
  [
    'a schema in Chinese',
    83,
    '{"name":"export_report","description":"把选定月份的销售数据导出为表格文件，并返回文件的保存位置。","parameters":{"type":"object","properties":{"month":{"type":"string","description":"要导出的月份，例如 2026-11。"},"overwrite":{"type":"boolean","description":"文件已经存在时是否覆盖，默认不覆盖。"}},"required":["month"]}}',
  ],
  [
    'code',
    85,
    "export function total(items, { taxRate = 0.2 } = {}) {\n  const net = items.reduce((sum, item) => sum + item.price * item.quantity, 0)\n  if (!Number.isFinite(net)) throw new RangeError('An item has no price')\n  return Math.round(net * (1 + taxRate) * 100) / 100\n}\n",
  ],
])('%s is counted within 12%%', (_kind, tokens, text) => {
  expect(Math.abs(estimateTokens(text) / tokens - 1)).toBeLessThan(0.12)
})
