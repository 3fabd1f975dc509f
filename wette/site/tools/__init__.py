"""The scripts that the build runs in Node.js, and in Pyodide under Node.js. Internal."""
