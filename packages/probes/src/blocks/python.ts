import { execFile } from 'node:child_process'
import { tmpdir } from 'node:os'
import { CONNECTIVITY_CHECK, literal, type BlockPlan, type Language } from './language.ts'

const PARSE_TIMEOUT_MS = 10_000

/** A process that posts what the program appends to its stdout's file, until the program has gone and all is sent. */
const COURIER = String.raw`import http.client, os, select
at = 0
done = False
while True:
    read = os.pread(1, 65000, at)
    end = read.rfind(b'\n') + 1 or (65000 if len(read) == 65000 else 0)
    if end:
        at += end
        link = http.client.HTTPConnection(os.environ['U'].split('/')[2], timeout=2)
        link.request('POST', '/v1/events', b'[' + read[:end].strip().replace(b'\n', b',') + b']', {'authorization': os.environ['T'], 'content-type': 'application/json'})
        link.getresponse().read()
    elif done: break
    else: done = bool(select.select([0], [], [], 0.02)[0])`

function connect({ sessionId, ingestToken, url, isRemote }: BlockPlan['collector']): string {
  return String.raw`import datetime, json, os, subprocess, sys, tempfile
def connect():
    env = os.environ if os.environ.get('DEBUG_SESSION_ID') == '${sessionId}' else {}
    spool = tempfile.TemporaryFile('a+b', buffering=0)
    courier = subprocess.Popen([sys.executable, '-I', '-S', '-c', ${literal(COURIER)}], stdin=subprocess.PIPE, stdout=spool, stderr=subprocess.DEVNULL, start_new_session=True, env=dict(os.environ, U=env.get('DEBUG_URL', '${url}'), T='Bearer ' + env.get('DEBUG_INGEST_TOKEN', '${ingestToken}')))
    def plain(field):
        try:
            value = field()
            try: return json.loads(json.dumps(value, default=repr), parse_constant=str)
            except Exception: return repr(value)
        except Exception as error: return '[threw %s]' % type(error).__name__
    def send(event, fields, courier=courier):
        now = datetime.datetime.now(datetime.timezone.utc).isoformat()
        spool.write(json.dumps(dict(event, schemaVersion=1, sessionId='${sessionId}', timestamp=now, data={name: plain(fields[name]) for name in fields})).encode() + b'\n')
    ${isRemote ? `send({'kind': 'lifecycle', 'label': '${CONNECTIVITY_CHECK}'}, {})` : ''}
    return send
send = connect()`
}

export const python: Language = {
  files: /\.pyw?$/i,
  comment: '#',

  body({ event, fields, collector }) {
    const state = `__import__("sys").__dict__.setdefault("debug:${collector.sessionId}:", {})`
    const send = `(lambda s: s.get("send") or __import__("builtins").exec(${literal(connect(collector))}, s) or s["send"])(${state})`
    const values = fields.map(([name, expression]) => `${literal(name)}: lambda: (${expression})`)
    // It binds no name in the program's own scope.
    return [
      '# fmt: off',
      `try: ${send}(${literal(event)}, {${values.join(', ')}})  # noqa`,
      'except Exception: pass  # noqa',
      '# fmt: on',
    ]
  },

  parses: (source) =>
    new Promise((resolve) => {
      const check = ['-I', '-S', '-c', 'import sys; compile(sys.stdin.buffer.read(), "probe", "exec")']
      const child = execFile('python3', check, { cwd: tmpdir(), timeout: PARSE_TIMEOUT_MS }, (error) => resolve(!error))
      child.stdin?.on('error', () => {}).end(source)
    }),

  objection(before, after) {
    if (after.slice(0, Math.max(0, 2 - before.length)).some((line) => /^\s*#.*coding[:=]/.test(line)))
      return 'the encoding line must stay at the top'
    const next = after.find((line) => /^\s*[^\s#]/.test(line)) ?? ''
    // The block's own `try` would take the clause over.
    if (/^\s*(?:else|elif|except|finally)\b/.test(next)) return 'it would split a statement'
    return /^\s*r?(?:"""|''')/.test(next) ? 'a docstring must stay first' : undefined
  },
}
