/** Secrets that their form gives away, and that secretlint does not know, or knows only at their exact length. */
import { matching, type Rule, type Span } from '../span.ts'
import { isReference, looksMadeUp, looksRandom } from '../values.ts'

const raw = String.raw
/** Text is often JSON within JSON, where a line starts after a backslash and an n. */
const START = raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]))`

const anyOf = (...shapes: string[]): RegExp => new RegExp(`${START}(?:${shapes.join('|')})`, 'dg')

const USER_PART = /:\/\/([^\s:/@"'\\]{0,256})(?::([^\s/"\\]{0,256}|(?!\d{1,5}\/)[^\s@"\\]{1,64}))?@(?=[\w[$<{-])/dg

/** These put the account's name into the address to clone from. Anywhere else a lone user part may be a token. */
const NAMES_ITS_USER = /^[A-Za-z][A-Za-z._-]{0,23}\d{0,4}@(?:bitbucket\.org|dev\.azure\.com)\//

function* userParts(text: string): Iterable<Span> {
  if (!text.includes('@')) return
  for (const { 1: user = '', 2: password, index, indices } of text.matchAll(USER_PART)) {
    if (user === '[REDACTED' && /^[\w-]+\]$/.test(password ?? '')) continue
    const [start = 0, end = 0] = indices?.[1] ?? []
    const isKey = looksRandom(user) && !isReference(user)
    const isAlone = !password && /https?$/.test(text.slice(Math.max(0, index - 5), index))
    const isName = user === 'git' || NAMES_ITS_USER.test(text.slice(start, end + 20))
    if (isKey || (isAlone && user && !isName && !isReference(user)))
      yield { start, end, kind: 'token', isLocal: !looksMadeUp(user) || user.length < 10 }
    if (password && !isReference(password) && password !== 'x-oauth-basic')
      yield { start: end + 1, end: end + 1 + password.length, kind: 'password' }
  }
}

const LABEL = raw`(?:密码|密碼|口令|密钥|秘钥|金鑰|令牌|私钥|授权码|凭证|凭据|パスワード|비밀번호)`
const LABELLED = raw`[\s"'\x60“「*]{0,4}((?:(?!\\[nrt"])[!#-&(-_a-~]){1,512})`

export const shapes: Rule[] = [
  matching('private-key', /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,9}-----.*?(?:-----END [A-Z ]{0,50}-----|$)/dgs),
  matching(
    'api-key',
    anyOf(
      raw`sk-[\w-]{16,}`,
      raw`(?:[sr]k_(?:live|test)|whsec)_\w{16,}`,
      'A[KS]IA[0-9A-Z]{16}',
      raw`(?:AIza|GOCSPX-|ya29\.)[\w-]{24,}`,
      '(?:LTAI|AKID|AKLT)[A-Za-z0-9]{16,}',
      raw`(?:xai|pplx|nvapi|tvly)-[A-Za-z0-9_]{24,}[\w-]*`,
      'AGE-SECRET-KEY-1[A-Z0-9]{40,}',
    ),
    (value) => /^sk-(?:[a-z]{1,12}-){2,}[a-z]{1,12}$/.test(value),
  ),
  matching(
    'token',
    anyOf(
      raw`(?:gh[pousr]|npm|hf|do[opr]_v1)_[A-Za-z0-9]{30,}`,
      raw`(?:github_pat_|glpat-|xox[abeprs]-|pypi-AgE)[\w-]{16,}`,
      raw`(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
    ),
  ),
  matching('token', /(?:\b|bot)(\d{8,10}:AA[\w-]{30,})/dg),
  matching(
    'token',
    /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|\/open-apis\/bot\/v2\/hook|\.office\.com\/webhookb2)\/([\w/@-]{8,})/dg,
  ),
  matching('token', /\bBearer +([\w.~+/=-]{8,})/dgi, (value) => /^(?:[A-Z]?[a-z-]{0,16}\.?|[A-Z_]+)$/.test(value)),
  matching('token', /Authorization\\?["']?[:=] ?\\?["']?(?:Bearer|Basic|Token) +([\w.~+/=-]+)/dgi, (value) =>
    /^(?:[A-Z_]*TOKEN|token|x+|\.+)$/.test(value),
  ),
  matching('token', /\bCookie: ([^\r\n"'\\]{8,})/dgi, (value) => isReference(value) || !/^[\w.-]+=/.test(value)),
  userParts,
  // The user part of Go's MySQL driver, and of Oracle's.
  matching(
    'password',
    /:(?<=\w:)([^\s:@"']{1,128})@(?:tcp|unix)\(|\b(?:thin:|sqlplus )\w{1,64}\/([^\s@]{1,128})@/dg,
    isReference,
  ),
  matching(
    'secret',
    new RegExp(
      raw`${LABEL}(?:[（(][^\n)）]{0,20}[)）])?["'*]{0,2} ?(?:[:：=]|(?:已?[设改更重][置改]?)?[是为為成][:：]?)${LABELLED}`,
      'dg',
    ),
    (value) => isReference(value) || /^(?:\d{1,3}|[A-Z]+(?:_[A-Z]+)+|[a-z]+(?:\.[a-zA-Z]+)+)$/.test(value),
  ),
  matching(
    'secret',
    new RegExp(LABEL + LABELLED, 'dg'),
    (value) => isReference(value) || !looksMadeUp(value) || value.startsWith(':') || value.startsWith('='),
  ),
]
