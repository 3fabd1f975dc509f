// Unpacks an archive from wette/site/archives.py: a line of JSON that maps paths to sizes, followed
// by the contents of the files in that order.

/** The folder in Pyodide's file system that Python imports the library and the game from. */
export const HOME = "/modules";

export function unpack(fs, archive) {
  const folders = new Set();
  let offset = archive.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${HOME}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) fs.mkdirTree(folder);
    folders.add(folder);
    fs.writeFile(path, archive.subarray(offset, (offset += size)), { canOwn: true });
  }
}
