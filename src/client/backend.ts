import {
  type BackendAddresses,
  type BackendSettings,
  backendMetaName,
  resolveBackend,
} from '#contract/backend-address.ts';

let addresses: BackendAddresses | undefined;

/** Where `index.html` says that the API and the hub are. A bad address stops the site, and says so in its place. */
export function backendAddresses(): BackendAddresses {
  if (addresses) return addresses;

  const resolved = readBackend();
  if (!resolved.ok) {
    const { setting, fault } = resolved.reason;
    const message = `This site is set up wrongly. In index.html, ${backendMetaName(setting)}: ${fault}`;
    document.body.textContent = message;
    throw new Error(message);
  }

  addresses = resolved.value;
  return addresses;
}

export function readBackend(): ReturnType<typeof resolveBackend> {
  return resolveBackend({ api: readSetting('api'), hub: readSetting('hub') }, location.origin);
}

function readSetting(setting: keyof BackendSettings): string {
  return document.querySelector<HTMLMetaElement>(`meta[name="${backendMetaName(setting)}"]`)?.content ?? '';
}
