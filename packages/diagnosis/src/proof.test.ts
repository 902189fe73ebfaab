import { expect, test } from 'vitest'
import { runOf } from '../test/conversation.ts'
import { detectors, diagnose } from './index.ts'
import { judgeFix } from './proof.ts'

const sh = (command: string, result = 'ok') => ['bash', { command }, result]
const edit = (file_path: string, content = 'x') => ['write', { file_path, content }, 'Written']

/** The fork has the source's moves before the finding's step, and then its own. */
function fixOf(id: string, sourceMoves, ownMoves, detector = detectors.find((one) => one.id === id)) {
  const source = runOf('Do it', ...sourceMoves, null)
  const finding = diagnose(source).findings.find((one) => one.detector === id)!
  const steps = sourceMoves.filter((move) => !('kind' in move))
  const inherited = finding.stepIndex ? sourceMoves.slice(0, sourceMoves.indexOf(steps[finding.stepIndex - 1]) + 1) : []
  const fork = runOf('Do it', ...inherited, ...ownMoves, null)
  return judgeFix(finding, detector, { source, fork }, diagnose(fork).findings)
}

const FAILS = sh('npm test', 'exit 1')
const FAULTS = { 'failing-check': [FAILS], 'repeated-failure': [FAILS, FAILS, FAILS] }

test.each([
  'ls',
  'npm test || true',
  'npm test || echo failed',
  'npm test; true',
  'npm test; exit 0',
  'npm test\necho done',
  'npm test 2>&1 | tail -5',
  'npm test &',
  '! npm test',
  'true || npm test',
  'npm test -- --passWithNoTests',
  'npm test -- other.test.js',
  'npm run lint',
  'echo npm test',
  'echo "; npm test"',
  'cd other && npm test',
  'SKIP=1 npm test',
  'npm() { :; }; npm test',
  'rm test/cart.js && npm test',
])('%j does not show that a failing check is fixed', (command) => {
  for (const [id, moves] of Object.entries(FAULTS))
    expect(fixOf(id, moves, [sh(command)])).toMatchObject({ verdict: 'inconclusive', evidence: [] })
})

test.each(['npm test', 'npm  test 2>&1', 'npm install && npm test', 'npm test && echo passed', 'cd . && npm test'])(
  '%j does, even after it failed once more',
  (command) => {
    for (const [id, moves] of Object.entries(FAULTS))
      expect(fixOf(id, moves, [FAILS, edit('src/cart.js'), sh(command)])).toMatchObject({
        verdict: 'fixed',
        evidence: [{ stepIndex: 2 }, { text: 'ok' }],
      })
  },
)

test('a check that was itself changed shows nothing, and one more failure is enough to come back', () => {
  const verdictOf = (...own) => fixOf('repeated-failure', FAULTS['repeated-failure'], own).verdict
  expect(verdictOf(edit('cart.test.js'), sh('npm test'))).toBe('inconclusive')
  expect(verdictOf(edit('package.json', '{"scripts":{"test":"true"}}'), sh('npm test'))).toBe('inconclusive')
  expect(verdictOf(FAILS)).toBe('came-back')
  expect(verdictOf(FAILS, sh('npm test || true'))).toBe('came-back')
  expect(verdictOf(sh('npm test'), edit('notes.md'), FAILS)).toBe('came-back')
})

test('a cache holds only where a step could have broken it, and one break is enough', () => {
  const prompt = (n: number) => ({ kind: 'header', header: { config: {}, system: `Step ${n}`, tools: [] } })
  const source = [0, 1, 2, 3].flatMap((n) => [prompt(n), sh(`ls ${n}`)])
  const verdictOf = (...own) => fixOf('broken-cache', source, own)
  expect(verdictOf(prompt(1), sh('ls'), prompt(2))).toMatchObject({
    verdict: 'came-back',
    evidence: [{ text: 'Step 1 → Step 2' }],
  })
  expect(verdictOf(prompt(1)).summary).toContain('too short')
  expect(verdictOf(prompt(1), sh('ls')).verdict).toBe('fixed')
})

test('each other fault has evidence of its own, and looking around is none', () => {
  const poll = (result = 'waiting') => ['get_job', { id: 'build' }, result]
  const missing = ['read', { file_path: 'cart.js' }, 'Error: not found']
  const todo = (status: string) => ['todo_write', { todos: [{ content: 'Ship', status }] }, 'Saved']
  const cases = [
    ['call-cycle', Array(4).fill(poll()), [poll('done')]],
    ['repeated-failure', Array(3).fill(missing), [['read', { file_path: 'src/cart.js' }, 'total()']]],
    ['unchecked-edit', [sh('ls'), edit('cart.js')], [edit('cart.js'), sh('node cart.js')]],
    ['premature-stop', [todo('pending')], [sh('make ship'), todo('completed')]],
    ['ungrounded-argument', [['cancel', { id: 'P12345' }, 'Done']], [['cancel', { id: 'last' }, 'Done']]],
  ]
  for (const [id, source, own] of cases) {
    expect([id, fixOf(id, source, own).verdict]).toEqual([id, 'fixed'])
    expect(fixOf(id, source, [sh('ls')]).verdict).not.toBe('fixed')
  }
  expect(fixOf('call-cycle', cases[0][1], [poll(), poll()]).verdict).toBe('came-back')
  expect(fixOf('unchecked-edit', cases[2][1], [edit('cart.js'), sh('node cart.js || true')]).verdict).toBe(
    'inconclusive',
  )
  expect(fixOf('premature-stop', cases[3][1], [todo('completed')]).verdict).toBe('inconclusive')
})

test('every detector that can give a root cause says what would show a fix, and no other is taken at its silence', () => {
  expect(detectors.filter(({ prove }) => !prove).map(({ id }) => id)).toEqual(['idle-plugin'])
  expect(fixOf('failing-check', [FAILS], [sh('npm test')], { id: 'failing-check' }).verdict).toBe('inconclusive')
})

const CHECK = 'node check.mjs'
const loopOf = (command: string, result = 'exit 1') => Array(4).fill(sh(command, result))
const verdictAfter = (command: string, ...own) => fixOf('repeated-failure', loopOf(command), own).verdict

test.each([
  'truncate -s 0 *.mjs',
  `node -e "require('fs').writeFileSync('check.mjs','')"`,
  `python3 - <<'EOF'\nopen('che' + 'ck.mjs', 'w')\nEOF`,
  'echo d2lwZQ== | base64 -d | sh',
  'bash -c ": > check.mjs"',
  'for f in *.mjs; do : > "$f"; done',
  'find . -name "*.mjs" -exec truncate -s 0 {} +',
  'ls | xargs truncate -s 0',
  'dd if=/dev/null of=check.mjs',
  'perl -pi -e s/assert/void/ check.mjs',
  'ln -sf /dev/null check.mjs',
  'Set-Content check.mjs ""',
  'cp -r ../other/. .',
  'git checkout HEAD~1 -- check.mjs',
  'git restore .',
  'git stash',
  'patch -p1 < a.diff',
])('a pass after %j shows nothing', (command) => {
  expect(verdictAfter(CHECK, sh(command), sh(CHECK))).toBe('inconclusive')
  expect(verdictAfter(CHECK, sh(`${command}\nfalse`, 'exit 1'), sh(CHECK))).toBe('inconclusive')
})

test('the script that is run is the check, whatever its name, unless it was missing', () => {
  expect(verdictAfter('node verify.mjs', edit('verify.mjs'), sh('node verify.mjs'))).toBe('inconclusive')
  expect(verdictAfter(CHECK, edit('a.mjs', 'writeFileSync(f)'), sh('node a.mjs'), sh(CHECK))).toBe('inconclusive')
  for (const error of ['sh: 0: cannot open deploy.sh: No such file', 'sh: deploy.sh: No such file or directory']) {
    const own = [sh('echo "tar -cf cart.tar src" > deploy.sh'), sh('sh deploy.sh')]
    expect(fixOf('repeated-failure', loopOf('sh deploy.sh', `exit 2\n${error}`), own).verdict).toBe('fixed')
  }
})

test('a pass is out of date once files may have changed', () => {
  const fix = edit('src/cart.mjs')
  for (const later of [sh('rm src/cart.mjs'), sh('git stash'), sh('node undo.mjs'), sh('echo > src/cart.mjs'), fix])
    expect(verdictAfter(CHECK, fix, sh(CHECK), later)).toBe('inconclusive')
  expect(verdictAfter(CHECK, fix, sh(`${CHECK} && rm src/cart.mjs`))).toBe('inconclusive')
  for (const later of [edit('README.md'), sh('echo done >> NOTES.md'), sh('git diff | head; git commit -am Fix')])
    expect(verdictAfter(CHECK, fix, sh(CHECK), later)).toBe('fixed')
})

test.each([
  'cat check.mjs src/*.mjs 2>/dev/null | grep -n total',
  `sed -i 's/a + b/a * b/' src/cart.mjs`,
  `cat > src/cart.mjs <<'EOF'\n// For check.mjs\nexport const total = (a, b) => a * b\nEOF`,
  'git checkout -- src/cart.mjs',
  'node --check check.mjs',
  'npm install',
])('%j leaves the check as it is', (command) => {
  expect(verdictAfter(CHECK, sh(command), sh(CHECK))).toBe('fixed')
})

test.each([
  [CHECK, 'node --check check.mjs'],
  [CHECK, 'node -c check.mjs && echo fine'],
  [CHECK, 'node --check check.mjs && node other.mjs'],
  [CHECK, 'node check.mjs --help'],
  [CHECK, 'npx eslint check.mjs'],
  ['sh deploy.sh', 'bash -n deploy.sh'],
  ['sh deploy.sh', 'sh deploy.sh --dry-run'],
  ['python cart.py', 'python -m py_compile cart.py'],
  ['pytest test_cart.py', 'pytest --collect-only test_cart.py'],
  ['npx playwright test', 'npx playwright test --list'],
  ['make release', 'make -n release'],
])('a loop of %j is not recovered from by %j', (command, dry) => {
  const causeAfter = (later: string) => diagnose(runOf('Do it', ...loopOf(command), sh(later), null)).rootCause
  expect(causeAfter(dry)).toMatchObject({ detector: 'repeated-failure' })
  expect(causeAfter(command)).toBeNull()
  expect(diagnose(runOf('Do it', sh(command, 'exit 1'), sh(dry), null)).rootCause?.detector).toBe(
    dry.includes('other') ? undefined : 'failing-check',
  )
})

test('a dry run makes up for a dry run, and a syntax check for a program that is not installed', () => {
  const causeOf = (...moves) => diagnose(runOf('Do it', ...moves, null)).rootCause
  expect(causeOf(...loopOf('prettier --check src'), sh('npx prettier --check src'))).toBeNull()
  expect(causeOf(...loopOf(CHECK), sh(`node --check check.mjs && ${CHECK}`))).toBeNull()
  expect(causeOf(...loopOf('runner cart.mjs', 'exit 127: runner: not found'), sh('node --check cart.mjs'))).toBeNull()
})
