// Run as a child process: unpacks the official Electron into a folder. It sends `true` whenever it gets on, and the
// reason if it fails.
import { downloadArtifact, initializeProxy } from '@electron/get';
import checksums from 'electron/checksums.json' with { type: 'json' };
import { version } from 'electron/package.json' with { type: 'json' };
import extract from 'extract-zip';

const [dir = '', tempDirectory] = process.argv.slice(2);
const getOn = () => process.send?.(true);

try {
  initializeProxy();
  const zip = await downloadArtifact({
    version,
    artifactName: 'electron',
    checksums: process.env.electron_use_remote_checksums ? undefined : checksums,
    tempDirectory,
    downloadOptions: { quiet: true, retry: { limit: 0 }, getProgressCallback: getOn },
  });
  setInterval(getOn, 1000);
  await extract(zip, { dir });
  process.exit(0);
} catch (error) {
  process.send?.(error instanceof Error ? error.message : String(error), () => process.exit(1));
}
