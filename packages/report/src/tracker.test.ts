import { expect, test } from 'vitest'
import { trackerOf } from './tracker.ts'

const GITHUB = 'https://github.com/ada/notes/issues'

test.for([
  [{ bugs: 'https://bugs.example/notes', repository: 'ada/notes' }, 'https://bugs.example/notes'],
  [{ bugs: { url: 'https://ada:hunter2@bugs.example/a b>' } }, 'https://bugs.example/a%20b%3E'],
  [{ bugs: { email: 'ada@example.com' }, repository: 'ada/notes' }, GITHUB],
  [{ bugs: 'javascript:alert(1)', repository: 'github:ada/notes#main' }, GITHUB],
  [{ repository: 'git@github.com:ada/notes.git' }, GITHUB],
  [{ repository: { url: 'git+https://token@github.com/ada/notes.git' } }, GITHUB],
  [{ repository: 'git://github.com/ada/notes.git' }, GITHUB],
  [{ repository: 'gitlab:team/ada/notes' }, 'https://gitlab.com/team/ada/notes/issues'],
  [{ repository: 'bitbucket:ada/notes' }, 'https://bitbucket.org/ada/notes/issues'],
  [{ repository: 'gist:11081aaa281' }, 'https://gist.github.com/11081aaa281'],
  [{ repository: 'git@forge.example:ada/notes.git' }, 'https://forge.example/ada/notes'],
  [{ repository: 'git+ssh://git@forge.example:2222/ada/notes.git' }, 'https://forge.example/ada/notes'],
  [{ repository: 'git+http://ada:pw@forge.example:3000/notes.git' }, 'http://forge.example:3000/notes'],
  [{ repository: 'file:///home/ada/notes', homepage: 'https://notes.example' }, 'https://notes.example/'],
  [{ bugs: 7, repository: [], homepage: 'ftp://notes.example' }, null],
  [null, null],
])('%j', ([manifest, tracker]) => expect(trackerOf(manifest)).toBe(tracker))
