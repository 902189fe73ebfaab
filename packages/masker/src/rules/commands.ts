/** Flags and words that mean a password only to one program. Those named like a secret are assignments. */
import { matching, type Rule } from '../span.ts'
import { isReference, looksMadeUp } from '../values.ts'

const raw = String.raw
const START = raw`(?:\b|(?<=\\[nrt]))`
const VALUE = raw`(?:\\?"([^"\n]{1,256}?)\\?"|'([^'\n]{1,256})'|(?!-)([^\s"'\x60\\]{1,256}))`
const SAME_COMMAND = raw`\b(?:(?! [|&;])[^\n]|(?<=\\)\n){0,400}?`

const after = (programs: string, flag: string, value = VALUE): Rule =>
  matching('password', new RegExp(`${START}(?:${programs})${SAME_COMMAND}${flag}${value}`, 'dg'), isReference)

const USER = raw`[^\s:"']{0,128}:`

export const commands: Rule[] = [
  after(raw`mysql\w{0,8}|mariadb(?:-\w{1,8})?|7za?|unrar`, raw`\s-p`),
  after(
    raw`sshpass|(?:docker|podman|helm registry|oc|az|cf|oras) login|mongo(?:sh|dump|restore|export|import)?|twine|cqlsh`,
    raw`\s-p[ =]?`,
  ),
  after('(?:redis|valkey)-cli', raw`\s(?:-a|AUTH|auth) `),
  after('sqlcmd|bcp|mosquitto_[ps]ub|(?:un)?zip(?= )', raw`\s-P ?`),
  after(raw`ldap(?:search|add|modify|delete|whoami)`, raw`\s-w ?`),
  after('openssl', raw`\s(?:-pass(?:in|out)? pass:|-k )`),
  after('htpasswd -[a-zA-Z]{0,3}b[a-zA-Z]{0,3}', raw` \S{1,200} \S{1,64} `),
  after(
    'curl|wget|https?(?= )|xh',
    raw`\s(?:-[a-zA-Z]{0,4}[uUa]|--(?:proxy-)?user|--auth)[ =]?`,
    raw`(?:\\?"${USER}([^"\n]{1,256}?)\\?"|'${USER}([^'\n]{1,256})'|${USER}(?!//)${VALUE})`,
  ),
  after('curl', raw`\s(?:-[a-zA-Z]{0,4}u|--user) ?["']?`, raw`([\w-]{16,256}):["']?(?:\s|$)`),
  // What is put into a store of secrets is one, whatever its name.
  after('gh secret set', raw`\s(?:--body[ =]|-b ?)`),
  after('az keyvault secret set|aws ssm put-parameter', raw`\s--value[ =]`),
  after('aws secretsmanager', raw`\s--secret-string[ =]`),
  after('dotnet user-secrets set|pulumi config set --secret', raw` [^\s-]\S{0,200} `),
  matching(
    'password',
    new RegExp(
      raw`(?:--from-literal[ =]| )[\w.-]{1,100}=(?<=\b(?:create secret|secrets set|vault kv put) [^\n|&;]{0,400})(?<! -[\w-]{1,100}=)${VALUE}`,
      'dg',
    ),
    (value) => isReference(value) || !looksMadeUp(value),
  ),
  after('smbclient', raw`\s-U ?[^\s%]{1,64}%`),
  matching(
    'password',
    new RegExp(
      raw`\b(?:IDENTIFIED (?:WITH \w{1,40} )?BY|identified by(?= ')|ConvertTo-SecureString(?: -String)?) ${VALUE}`,
      'dg',
    ),
    isReference,
  ),
  matching(
    'password',
    new RegExp(
      raw`\b(?:echo (?:-n )?|printf (?:["']?%s["']? )?)${VALUE} ?\| ?(?:sudo -S|(?:npx )?\w{1,20} secrets? (?:set|put|create|versions add)|vercel env add|(?:sudo )?chpasswd|[^\n|]{0,200}--(?:password-stdin|with-token))`,
      'dg',
    ),
    isReference,
  ),
  // .netrc, .pgpass and redis.conf
  matching(
    'password',
    /\blogin\s{1,20}\S{1,128}\s{1,20}password[ \t]{1,20}(?<=(?:machine|default)\s[^]{1,300})([^\s"\\]{1,256})/dg,
    isReference,
  ),
  matching('password', /^(?:[\w.*-]{1,128}):(?:\d{4,5}|\*):[a-z_*][\w*-]{0,63}:[a-z_*][\w*-]{0,63}:(\S{1,256})$/dgm),
  matching('password', /^(?:requirepass|masterauth) "?([^\s"]{1,256})/dgm, isReference),
  // A user and a password, as arguments.
  matching(
    'password',
    /(?:\bauth ?= ?\(|BasicAuth\(|\.login\(|NetworkCredential\()\\?["'][^"'\n]{1,128}["'], ?\\?["']([^"'\\\n]{1,256})/dg,
    isReference,
  ),
]
