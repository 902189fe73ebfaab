import hostedGit from 'hosted-git-info'

const MAX_LENGTH = 500
const SCP_LIKE = /^(?:git\+ssh:\/\/)?[^@/]+@([^:/]+):(?!\d+\/)\/?(.+)$/

/** npm takes a string, or an object with a `url`. */
function addressIn(field: unknown): string {
  const address: unknown = typeof field === 'string' ? field : Object(field).url
  return typeof address === 'string' && address.length <= MAX_LENGTH ? address.trim() : ''
}

function webAddress(address: string | undefined): string | undefined {
  const url = URL.parse(address ?? '')
  if (!url || !/^https?:$/.test(url.protocol)) return undefined
  url.username = url.password = ''
  return url.href
}

/** Where an unknown forge keeps its issues cannot be told, so that gets the repository's own page. */
function ofRepository(address: string): string | undefined {
  const known = hostedGit.fromUrl(address)
  if (known) return known.bugs()
  const url = URL.parse(address.replace(SCP_LIKE, 'ssh://$1/$2').replace(/^git\+/, ''))
  if (!url?.hostname || !/^(?:https?|ssh|git):$/.test(url.protocol)) return undefined
  const origin = url.protocol.startsWith('http') ? url.origin : `https://${url.hostname}`
  return origin + url.pathname.replace(/\.git\/?$/, '')
}

/** Where a package's manifest says that its faults go: an http or https address with no credentials, or null. */
export function trackerOf(manifest: unknown): string | null {
  const { bugs, repository, homepage }: Record<string, unknown> = Object(manifest)
  return (
    webAddress(addressIn(bugs)) ??
    webAddress(ofRepository(addressIn(repository))) ??
    webAddress(addressIn(homepage)) ??
    null
  )
}
