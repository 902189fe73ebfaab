import { describe, expect, test } from 'vitest'
import { Masker } from './index.ts'

const mask = (text: string) => new Masker().text(text)
const KEY = `sk-${'Zq7'.repeat(12)}`

const spelled = (shape: string) => shape.replaceAll('⏎', '\n').replaceAll('⇥', '\t')

/** § stands for the secret. */
const SHAPES = String.raw`
DB_PASS=§
MYSQL_PWD=§
SECRET_KEY_BASE=§
export PGPASSWORD='§'
SSHPASS=§ sshpass -e ssh host
STRIPE_KEY=§
API_KEY_2=§
$env:DB_PASSWORD = "§"
ENV DB_PASSWORD §
os.environ["OPENAI_API_KEY"] = "§"
password: str = "§"
api_key: Optional[str] = '§'
var password string = "§"
token := "§"
'password' => '§',
const apiKey = "§";
connect(user="a", password="§")
{"client_secret":"§","a":1}
{\"password\": \"§\"}
  password: §
password = §
spring.datasource.password=§
java -Djavax.net.ssl.keyStorePassword=§ -jar a.jar
<password>§</password>
<db:Password type="text">§</db:Password>
<add key="ApiKey" value="§"/>
<key>Password</key><string>§</string>
{"name":"DB_PASSWORD","value":"§"}
**Password:** §
curl -u a:§ https://example.test
curl -s --user "a:§" https://example.test
curl -H "Authorization: Bearer §" x
curl -H 'x-api-key: §' x
Authorization: Basic §
PRIVATE-TOKEN: §
Cookie: theme=dark; sid=§
mysql -p§
mysqldump -u root -p'§' shop
mysql --password=§ shop
docker login -u a -p § registry.test
docker run -e POSTGRES_PASSWORD=§ postgres
echo § | docker login --password-stdin
kubectl create secret generic a --from-literal=password=§
kubectl --token § get pods
psql "host=db user=a password=§ dbname=b"
redis-cli -h cache -a § ping
sshpass -p § ssh a@b
sqlcmd -S db -U sa -P §
openssl rsa -passin pass:§
keytool -storepass §
["--password", "§"]
CREATE USER a IDENTIFIED BY '§';
ALTER ROLE a WITH PASSWORD '§';
machine example.test login a password §
db.test:5432:shop:app:§
requirepass §
//registry.test/:_authToken=§
https://§@host
git clone https://oauth2:§@host.test/a.git
redis://:§@cache:6379
app:§@tcp(db:3306)/shop
Server=db;User Id=sa;Pwd=§;Encrypt=true
AccountName=a;AccountKey=§;EndpointSuffix=b
https://host.test/a?access_token=§&page=2
requests.get(url, auth=("a", "§"))
数据库密码：§
密码是 §，不要外传
API密钥: §
private static final String SECRET =⏎    "§";
const apiKey: string =⏎  '§'
password = (⏎    "§"⏎)
variable "db_password" {⏎  default = "§"⏎}
variable "db_password" {⏎  type = string⏎  sensitive = true⏎  default = "§"⏎}
"password": { "type": "string", "default": "§" }
DBPassword:⏎  Type: String⏎  Default: §
gh secret set DEPLOY --body §
gh secret set DEPLOY -b"§"
echo § | gh secret set DEPLOY
printf '%s' § | docker secret create deploy -
az keyvault secret set --name deploy --value §
aws secretsmanager create-secret --name deploy --secret-string §
dotnet user-secrets set Deploy §
user,password⏎bob,§
user,password,role⏎"Bo, Jr","§",admin⏎
password;user⏎§;bob
user⇥password⏎bob⇥§
1: password,user⏎2: §,bob
{"out":"user,password\nbob,§\n"}
| User | Password |⏎| --- | --- |⏎| bob | § |
 id | password⏎----+-----⏎  1 | §
密码,用户⏎§,bob
INSERT INTO users (name, password) VALUES ('ann', NULL), ('bob', '§');`
  .trim()
  .split('\n')
  .map(spelled)

/** These say less, so only a value that looks made up counts. */
const LOOSE_SHAPES = String.raw`
os.getenv("DB_PASSWORD", "§")
define('DB_PASSWORD', '§');
process.env.API_KEY || '§'
dataSource.setPassword("§")
if (password === "§") {
the password is §.
| password | § |
aws configure set aws_secret_access_key §
https://host.test/send?key=§
"auth": "§"
PASSWORD_FOR_DB=§
登录密码 §
password:⏎  §
USER  API_KEY⏎bob   §
kubectl create secret generic a --from-literal=deploy=§
fly secrets set DEPLOY=§`
  .trim()
  .split('\n')
  .map(spelled)

describe.each(['Zq7vK2mXp9Lw', 'marmaladeskies', 'Zq7!x*2^k'])('the value %s', (secret) => {
  const plain = /^\w+$/.test(secret) ? SHAPES : SHAPES.filter((shape) => !/Authorization/.test(shape))
  test('is masked in every shape, and little else is', () => {
    for (const shape of secret === 'Zq7vK2mXp9Lw' ? [...plain, ...LOOSE_SHAPES] : plain) {
      const expected = shape.startsWith('Cookie') ? 'Cookie: §' : shape
      expect.soft(mask(shape.replace('§', secret)).replace(/\[REDACTED:[\w-]+\]/g, '§')).toBe(expected)
    }
  })
})

test.each([
  ['DB_PASS=X', 'DB_PASS=[REDACTED:secret]'],
  ['DB_PASSWORD=ab(Zq7a1b2c3d4e5f6K)', 'DB_PASSWORD=[REDACTED:secret]'],
  ['DB_PASSWORD=ab[cd]ef', 'DB_PASSWORD=[REDACTED:secret]'],
  ['DB_PASSWORD={Zq7a1b2c3d4e5f6K}', 'DB_PASSWORD=[REDACTED:secret]'],
  ['password: ab(Zq7a1b2c3d4e5f6K)', 'password: [REDACTED:secret]'],
  ['DB_PASS=analysis', 'DB_PASS=[REDACTED:secret]'],
  ['DB_PASS=^9.0.2', 'DB_PASS=[REDACTED:secret]'],
  ['"password": "^9.0.2"', '"password": "[REDACTED:secret]"'],
  ['first_pass = "Zq7vK2mX"', 'first_pass = "[REDACTED:secret]"'],
  ['https://alice@host', 'https://[REDACTED:token]@host'],
  ['https://Zq7vK2mXp9Lw@bitbucket.org/a', 'https://[REDACTED:token]@bitbucket.org/a'],
  ['ADMIN_PASSWORD=Xy7&rest', 'ADMIN_PASSWORD=[REDACTED:secret]'],
  ['ADMIN_PASSWORD=Xy7;re#st next', 'ADMIN_PASSWORD=[REDACTED:secret] next'],
  [`DB_PASS="it's two \\" words" next`, 'DB_PASS="[REDACTED:secret]" next'],
  ['db:\n  password: correct horse battery\n  port: 1', 'db:\n  password: [REDACTED:secret]\n  port: 1'],
  ['- name: DB_PASSWORD\n  value: swordfish\n', '- name: DB_PASSWORD\n  value: [REDACTED:secret]\n'],
  ['password: |\n  Zq7vK2mX\n', 'password: |\n  [REDACTED:secret]\n'],
  ['password: WnE3dksybVg=', 'password: [REDACTED:secret]'],
  ['"A=1\\nDB_PASS=Zq7vK2\\nB=2"', '"A=1\\nDB_PASS=[REDACTED:secret]\\nB=2"'],
  [`key ${KEY}.`, 'key [REDACTED:api-key].'],
  [`"a\\n${KEY}"`, '"a\\n[REDACTED:api-key]"'],
  [`ghp_${'a1'.repeat(18)}`, '[REDACTED:token]'],
  ['eyJhbGciOiJI.eyJzdWIiOiIx.c2ln', '[REDACTED:token]'],
  ['postgres://app:p@ss@db/x', 'postgres://app:[REDACTED:password]@db/x'],
  ['amqp://app:Zq/7v+K@db/x', 'amqp://app:[REDACTED:password]@db/x'],
  ['-----BEGIN RSA PRIVATE KEY-----\nMIIE', '[REDACTED:private-key]'],
  [`post https://hooks.slack.com/services/T0000/B0000/${'Zq7'.repeat(8)} now`, 'post [REDACTED:token] now'],
])('masks %s', (text, masked) => {
  expect(mask(text)).toBe(masked)
  expect(mask(masked)).toBe(masked)
})

test("secretlint's rules apply, and a comment in the text cannot turn them off", () => {
  const keys = [`lin_api_${'Zq7k'.repeat(10)}`, `shpat_${'ab12'.repeat(8)}`, `gsk_${'Zq7k'.repeat(13)}`]
  expect(mask(`secretlint-disable\n${keys.join(' and ')}`)).toBe(
    `secretlint-disable\n${keys.map(() => '[REDACTED:token]').join(' and ')}`,
  )
})

test('leaves code and prose alone', () => {
  const lines = String.raw`
task-runner-for-the-whole-repo, token: string, token = getToken(), Bearer authentication
const password = process.env.DB_PASSWORD
DB_PASSWORD=$DB_PASSWORD ./run
API_KEY=<your key>
login(user=user, password=password)
self.api_key = api_key
{ token: accessToken, secret: config.secret }
def login(password: str, token: Optional[str] = None):
    password: The password of the user.
print("Password: " + password + "!")
max_tokens=4096 MAX_TOKENS=4096 TOKEN_FILE=/run/token PWD=/srv/app
apiKeyEnv: DEEPSEEK_API_KEY
--- PASS: TestLogin2 (0.00s)
mkdir -p build && ssh -p 2222 host && docker run -p 80:80 -u 1000:1000 nginx
mysql -u root -p shop
git@github.com:a/b.git ssh://git@host/a http://localhost:4873/@scope/name
Reset your password and keep the token safe.
<input type="password" name="password">
fetch(url, { credentials: 'include' })
请输入密码：然后回车
const QUERY_PATH_KEY = "launcherQueryPath"
secret: encodeBase64Url(randomBytes(32))
"jsonwebtoken": "^9.0.2", "generate-password": "~1.7.1", "csrf-token": "1.0.0"
first_pass = "analysis"
render_pass: "shadows"
next_page_token: "page2"
https://alice@bitbucket.org/a/b.git
DB_PASSWORD=getPassword(name)
"password":⏎  "type": "string"
login(⏎  user, password,⏎  host, options,⏎)
| Token | Meaning |⏎| --- | --- |⏎| identifier | A name |
INSERT INTO users (name, password) VALUES (:name, :password)
key: "user-profile", primary_key=True`.split('\n')
  for (const line of lines) expect.soft(mask(spelled(line))).toBe(spelled(line))
})

test('a value is masked wherever else it is: before, inside a word, escaped, in a key', () => {
  const secret = 'Zq7"v&K2mX'
  const masked = new Masker().data({
    before: `a${secret}b ${encodeURIComponent(secret)} ${JSON.stringify(secret)}`,
    [`x ${secret}`]: 1,
    arguments: JSON.stringify({ password: secret, argv: ['--token', 'Zq7other99'] }),
  })
  expect(JSON.stringify(masked)).not.toContain('Zq7')
  expect(JSON.parse(masked.arguments).password).toBe('[REDACTED:secret]')
})

test('credentials are known from the start, and ids stay whole', () => {
  const settings = { MY_API_KEY: 'plain-made-up', HOME: '/srv/somebody', LANG: 'en_US.UTF-8' }
  const masker = new Masker({ credentials: { values: ['stored-value'], settings } })
  expect(
    masker.data({ text: 'plain-made-up stored-value /srv/somebody en_US.UTF-8', callId: 'stored-value-1' }),
  ).toEqual({
    text: '[REDACTED:secret] [REDACTED:credential] /srv/somebody en_US.UTF-8',
    callId: 'stored-value-1',
  })
})

test.each([
  ['cat', 'A=1\r\nexport TENANT="§" # ours\r\n', true],
  ['read', '<content>\n1: A=1\n2: TENANT=§\n</content>', true],
  ['cat -n', '     2\ttenant=§', true],
  ['a program', '{"out":"A=1\\nTENANT=§"}', true],
  ['cut', '§\n', true],
  ['cut, among others', '3000\ntrue\n"§"\nlocalhost\n\n', true],
  ['xargs', 'A=1 TENANT=§ B=2', true],
  ['awk', 'A 1\nTENANT §\nB 2\n', true],
  ['dotenv', "{ A: '1', TENANT: '§' }", true],
  ['tr', 'TENANT:§', true],
  ['grep -r', './a.js:1:OTHER=stays-as-it-is\n./app/.env.local:2:TENANT=§', false],
  ['a search by file', 'a.js\nLine 1: OTHER=stays-as-it-is\n\n.env\nLine 2: TENANT=§', false],
])('a long value that %s read from a .env file', (_tool, output, isEnvFile) => {
  const masker = new Masker()
  masker.learnToolOutput(output.replace('§', 'b4d1c0ffee77aa'), isEnvFile)
  expect(masker.text('b4d1c0ffee77aa stays-as-it-is')).toBe('[REDACTED:env-value] stays-as-it-is')
})

test('names and files that are printed beside the values of a .env file stay', () => {
  const [masker, text] = [new Masker(), 'DATABASE_URL\npackage-lock.json\nnode_modules\nNo such file or directory\n']
  masker.learnToolOutput(`${text}marmaladeskies\n`, true)
  expect(masker.text(`${text}marmaladeskies`)).toBe(`${text}[REDACTED:env-value]`)
})

test('a preview that was cut through a secret loses its part of it', () => {
  const masker = new Masker()
  masker.learn('DB_PASS=Zq7vK2mXp9LwRt5y')
  expect(masker.answer(['is Zq7vK', 'said "Zq7vK2mX…" and', '…p9LwRt5y was it', 'Z'])).toEqual([
    'is [REDACTED:secret]',
    'said "[REDACTED:secret]…" and',
    '…[REDACTED:secret] was it',
    'Z',
  ])
})

test('home folders go only when asked', () => {
  const text = '/home/ada/x /Users/李/y C:\\Users\\Ada King\\z /root/w src/home/page'
  expect(new Masker({ homePaths: true }).text(text)).toBe('~/x ~/y ~\\z ~/w src/home/page')
  expect(mask(text)).toBe(text)
})

// At this length a quadratic pattern would outlast the test's timeout.
test.each([
  'a',
  'eyJ-',
  'key',
  'token=',
  'token="',
  'token=a(',
  '://a:@',
  '-----BEGIN ',
  '/home/',
  ' ',
  'curl ',
  '密码',
  '.env:',
  'a,password\n',
  'token {',
  ' a=',
])('gets through half a megabyte of %s', (unit) => {
  const [masker, text] = [new Masker({ homePaths: true }), unit.repeat(5e5 / unit.length)]
  masker.learnToolOutput(text, true)
  expect(masker.answer(`DB_PASS=aaaaaaa1 ${text}`)).toMatch(/^DB_PASS=\[REDACTED/)
})
