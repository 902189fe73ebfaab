/**
 * Each takes linear time: a run of characters is bounded, or is entered only at its start, or is consumed once entered.
 * The whole match is what gets masked.
 */
export interface Pattern {
  kind: string
  pattern: RegExp
  /** For a match that only its surroundings make a secret: whether it is code or prose after all. */
  isHarmless?(value: string): boolean
}

const raw = String.raw
/** Text is often JSON within JSON, where a line starts after a backslash and an n. */
const START = raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]))`
const NAME = raw`(?:api[_-]?key|(?:access|private|secret|auth)[_-]?key|_key|secret|token|passw(?:or)?d|passphrase|credentials?)`
const ASSIGNED = raw`${NAME}\\?["']?[ \t]{0,8}[:=][ \t]{0,8}`

export const SECRET_NAME = new RegExp(`(?:${NAME}|authorization|cookie)$`, 'i')

const anyOf = (...shapes: string[]): RegExp => new RegExp(`${START}(?:${shapes.join('|')})`, 'g')
const isReference = (value: string): boolean => /^(?:\$[{(]|\$[A-Z_]+$|process\.env|os\.environ|\[REDACTED)/.test(value)
const isCode = (value: string): boolean =>
  isReference(value) || /^(?:[a-z_.]+[([]|(?:string|number|boolean|undefined|null|none|true|false)\b)/i.test(value)

export const SECRETS: Pattern[] = [
  {
    kind: 'private-key',
    pattern: /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,9}-----.*?(?:-----END [A-Z ]{0,50}-----|$)/gs,
  },
  {
    kind: 'api-key',
    pattern: anyOf(raw`sk-[\w-]{16,}`, raw`[sr]k_(?:live|test)_\w{16,}`, 'A[KS]IA[0-9A-Z]{16}', raw`AIza[\w-]{30,}`),
  },
  {
    kind: 'token',
    pattern: anyOf(
      raw`(?:gh[pousr]|npm|hf)_[A-Za-z0-9]{30,}`,
      raw`(?:github_pat_|glpat-|xox[abeprs]-|pypi-AgE)[\w-]{16,}`,
      raw`(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
    ),
  },
  {
    kind: 'token',
    pattern: /(?<=\bBearer |Authorization\\?["']?: ?\\?["']?(?:Basic|Token) )[\w.~+/=-]{8,}/gi,
    isHarmless: (value) => /^[a-z]{0,16}\.?$/.test(value),
  },
  { kind: 'token', pattern: /(?<=\bCookie: )[^\r\n"'\\]{8,}/gi, isHarmless: isReference },
  { kind: 'password', pattern: /(?<=:)(?<=:\/\/[^\s:/]{0,128}:)[^\s/]{1,256}(?=@)/g, isHarmless: isReference },
  {
    kind: 'secret',
    pattern: new RegExp(raw`(?<=["'])(?<=${ASSIGNED}\\?["'])(?:[^\r\n"'\\]|\\(?![nrt"'])){4,4096}`, 'gi'),
    isHarmless: isReference,
  },
  {
    kind: 'secret',
    pattern: new RegExp(
      raw`(?<=[:= \t])(?<=${ASSIGNED}|--(?:token|password|api-key) )[^\s"'\\=][^\s"'\\,;&]{5,}`,
      'gi',
    ),
    isHarmless: isCode,
  },
]

const USER = raw`[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,63}`

/** Also as DSH and Claude Code spell a path in a folder's name. */
export const HOME_PATHS = new RegExp(
  [
    raw`(?:(?<![\w.~-])|(?<=\\[nrt]))(?:(?:/mnt/[a-z]|/var)?/(?:home|Users)/${USER}|/root(?![\w.-]))`,
    raw`[A-Za-z]:[\\/]{1,4}Users[\\/]{1,4}(?:${USER} (?=${USER}[\\/]))?${USER}`,
    raw`(?<=/-{1,2})(?:home|Users)-[\w.]{1,64}`,
  ].join('|'),
  'gu',
)
