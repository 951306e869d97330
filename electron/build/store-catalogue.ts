// The last step of the build.
import { FileError } from '../../src/scenario/files/findings.ts';
import { storeCatalogue } from '../host/catalogue.ts';

try {
  storeCatalogue();
} catch (error) {
  // A faulty scenario must not stop the build of the command that says what is wrong with it.
  if (!(error instanceof FileError)) throw error;
}
