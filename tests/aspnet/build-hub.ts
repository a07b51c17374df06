import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';

const VERSION = 10;
const PACKAGES = ['dotnet-sdk', 'dotnet-aspnetcore', 'dotnet-runtime'].map((name) => `${name}=${VERSION}`);
const OWN_PREFIX = resolve('node_modules/.cache/dotnet');
const OWN_DOTNET = join(OWN_PREFIX, process.platform === 'win32' ? 'dotnet' : 'lib/dotnet', 'dotnet');

/** Builds the hub before the tests, and leaves them the `dotnet` to run it with in `HUB_DOTNET`. */
export default function buildHub(): void {
  Object.assign(process.env, {
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
    DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
    DOTNET_NOLOGO: '1',
    // Spares the machine ICU.
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  });

  const { DOTNET_ROOT } = process.env;
  const candidates = ['dotnet', ...(DOTNET_ROOT ? [join(DOTNET_ROOT, 'dotnet')] : []), OWN_DOTNET];
  const dotnet = candidates.find(hasSdk) ?? install();

  // Build servers would outlive the tests.
  const flags = ['--disable-build-servers', '--verbosity', 'quiet', '--output', 'tests/aspnet/hub/bin/out'];
  if (spawnSync(dotnet, ['build', 'tests/aspnet/hub', ...flags], { stdio: 'inherit' }).status !== 0) {
    throw new Error('The ASP.NET Core hub did not build.');
  }
  process.env.HUB_DOTNET = dotnet;
}

function hasSdk(dotnet: string): boolean {
  const { stdout } = spawnSync(dotnet, ['--list-sdks'], { encoding: 'utf8' });

  return new RegExp(`^${VERSION}\\.`, 'm').test(stdout ?? '');
}

function install(): string {
  const create = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    OWN_PREFIX,
    '--override-channels',
    '--channel',
    'conda-forge',
  ];
  const { error } = spawnSync('micromamba', [...create, ...PACKAGES], { stdio: 'inherit' });
  if (hasSdk(OWN_DOTNET)) return OWN_DOTNET;

  throw new Error(
    `These tests need the .NET ${VERSION} SDK. Install it, and put dotnet on PATH or its folder in DOTNET_ROOT. ` +
      (error
        ? 'Or install micromamba, and they will fetch it from conda-forge.'
        : 'micromamba failed to install it.'),
  );
}
