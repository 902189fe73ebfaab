/** Small programs with a real bug, and the investigation that finds it. */
const hypothesis = (id: string, theory: string, failureMode: string, expectedSignal: string, disproof: string) => ({
  id,
  theory,
  failureMode,
  expectedSignal,
  disproof,
})

export const MEDIAN_BUG = {
  file: 'median.mjs',
  source: [
    'function median(values) {',
    '  const sorted = [...values].sort()',
    '  const middle = Math.floor(sorted.length / 2)',
    '  return sorted[middle]',
    '}',
    'console.log(median([9, 100, 2]))',
    'process.exit(0)',
    '',
  ].join('\n'),
  fix: ['.sort()', '.sort((a, b) => a - b)'],
  report: { symptom: 'The median of 9, 100 and 2 is wrong', steps: 'node median.mjs' },
  plan: {
    hypotheses: [
      hypothesis('H1', 'The values are sorted as text', 'wrong order', '100 comes before 9', 'sorted is ascending'),
      hypothesis('H2', 'The middle index is off by one', 'wrong index', 'middle is not 1', 'middle is 1'),
    ],
    probes: [{ file: 'median.mjs', line: 4, hypotheses: ['H1', 'H2'], fields: { sorted: 'sorted', middle: 'middle' } }],
  },
  verdicts: [
    { id: 'H1', verdict: 'supported', evidence: [1], reasoning: '100 is sorted before 2' },
    { id: 'H2', verdict: 'falsified', evidence: [1], reasoning: 'The index is 1' },
  ],
}

export const BASKET_BUG = {
  file: 'basket.py',
  source: [
    '\uFEFFimport os',
    'def add(item, basket=[]):',
    '\tbasket.append(item)',
    '\treturn basket',
    'add("tea")',
    'print(add("rice"), flush=True)',
    'os._exit(0)',
  ].join('\r\n'),
  fix: ['\tbasket.append(item)', '\tbasket = [*basket, item]'],
  report: { symptom: "A new basket holds the last customer's tea", steps: 'python3 basket.py' },
  plan: {
    hypotheses: [
      hypothesis('H1', 'Calls share the default list', 'shared state', 'the second basket starts full', 'it is empty'),
      hypothesis('H2', 'The caller passes both items', 'wrong input', 'item is a list', 'item is one name'),
    ],
    probes: [{ file: 'basket.py', line: 3, hypotheses: ['H1', 'H2'], fields: { item: 'item', basket: 'basket' } }],
  },
  verdicts: [
    { id: 'H1', verdict: 'supported', evidence: [2], reasoning: 'The second call starts with tea' },
    { id: 'H2', verdict: 'falsified', evidence: [1, 2], reasoning: 'Each call has one item' },
  ],
}
